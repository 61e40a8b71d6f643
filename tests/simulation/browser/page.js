// The table's page, open on one phone.

import { join } from "node:path";
import { constants, createContext, runInContext } from "node:vm";
import { Document, Element, Target } from "./dom.js";
import { run } from "./modules.js";
import { networkOf } from "./network.js";
import * as timers from "./timers.js";

const WITH_TIME_AND_CHANCE = `(now, random) => {
  Math.random = random;
  Date = class extends Date {
    static now = now;
    constructor(...time) {
      super(...(time.length ? time : [now()]));
    }
  };
}`;

const words = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? null;
const nameOf = (button) => button.getAttribute("aria-label") ?? words(button);

/** Numbers from 0 up to 1, by Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export class Page {
  document = new Document();
  window = new Target();
  intervals = new Set();

  /** `kept` is the phone's storage, and `clockOut` how far its clock is wrong. */
  constructor(ask, kept, { files, hash, seed, clockOut }) {
    const { document, window, intervals } = this;
    const setTimeout = (task, wait, ...values) => timers.later(this, () => task(...values), wait);
    const { fetch, EventSource, hearStreams } = networkOf(ask, setTimeout);
    const [random, openedAt] = [seeded(seed), timers.now];
    const location = { pathname: "/table", search: "", hash };
    Object.assign(this, { hearStreams, clockOut });
    document.body.appendChild(new Element("div")).setAttribute("id", "app");

    const context = Object.assign(createContext(constants.DONT_CONTEXTIFY), {
      ...{ document, location, fetch, EventSource, setTimeout, Element, shelved: kept.cards },
      ...{ AbortController, Blob, FormData, Headers, URL, URLSearchParams, queueMicrotask },
      AbortSignal: {
        timeout(wait) {
          const giveUp = new AbortController();
          setTimeout(() => giveUp.abort(), wait);
          return giveUp.signal;
        },
      },
      clearTimeout: timers.cancel,
      requestAnimationFrame: (task) => setTimeout(task, 16),
      cancelAnimationFrame: timers.cancel,
      setInterval: (task) => intervals.add(task) && task,
      clearInterval: (task) => intervals.delete(task),
      addEventListener: (type, listener) => window.addEventListener(type, listener),
      removeEventListener: (type, listener) => window.removeEventListener(type, listener),
      performance: { now: () => timers.now - openedAt },
      crypto: { getRandomValues: (bytes) => Object.assign(bytes, bytes.map(() => random() * 256)) },
      localStorage: {
        getItem: (key) => kept.items.get(key) ?? null,
        setItem: (key, value) => kept.items.set(key, value),
        removeItem: (key) => kept.items.delete(key),
      },
      history: { replaceState: () => (location.hash = "") },
      matchMedia: () => ({ matches: false }),
      navigator: {},
    });
    runInContext(WITH_TIME_AND_CHANCE, context)(() => timers.now + this.clockOut, random);
    run(join(files, "table/main.js"), context);
  }

  /** Intervals run only now, as in a throttled tab: drawing each second of a night would cost a hundredfold. */
  wake() {
    this.hearStreams();
    for (const task of [...this.intervals]) task();
  }

  hear() {
    this.hearStreams();
  }

  /** In the phone's settings, so the page is out of sight meanwhile. */
  setClock({ clockOut }) {
    for (const hidden of [true, false]) {
      this.document.hidden = hidden;
      this.document.fire("visibilitychange");
      this.clockOut = clockOut;
    }
  }

  online() {
    this.window.fire("online");
  }

  /** The topmost sheet, or else the page. */
  get usable() {
    return this.document.querySelectorAll("dialog").at(-1) ?? this.document;
  }

  get buttons() {
    return this.usable.querySelectorAll("button").filter((button) => !button.getAttribute("disabled"));
  }

  read() {
    const { document, usable } = this;
    // The first release has one question, and no class for it.
    const isQuestion = (face) => face.matches(".question") || words(face).includes("New hand: add it");
    const question = usable.querySelectorAll(".face").find(isQuestion);
    return {
      text: words(usable),
      sheet: usable.getAttribute("aria-label"),
      title: words(document.querySelector("h1")),
      teams: document.querySelectorAll(".side").map((side) => words(side.querySelector("h2"))),
      points: document.querySelectorAll(".points").map((points) => Number(words(points))),
      buttons: this.buttons.map(nameOf),
      answers: question?.querySelectorAll("button").map(nameOf) ?? [],
    };
  }

  /** The words of each element that a selector such as ".side h2" finds. */
  texts({ selector }) {
    const within = (found, part) => found.flatMap((each) => each.querySelectorAll(part));
    return selector.split(" ").reduce(within, [this.document]).map(words);
  }

  /** A button that has gone meanwhile is not pressed. Gives the screen as it was. */
  press({ name }) {
    const before = this.read();
    const button = this.buttons.find((each) => nameOf(each) === name);
    if (button?.fire("click") && button.getAttribute("type") !== "button")
      button.closest("form")?.fire("submit");
    return before;
  }

  /** Types into a field, or picks the option that starts so. */
  fill({ label, text }) {
    const id = this.usable
      .querySelectorAll("label")
      .find((each) => words(each) === label)
      .getAttribute("for");
    const field = this.document.getElementById(id);
    const options = field.querySelectorAll("option");
    field.value = options.length ? String(options.find((each) => words(each).startsWith(text)).value) : text;
    field.fire("input");
  }

  close() {
    timers.cancelAll(this);
  }
}
