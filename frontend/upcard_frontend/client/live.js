import { batch, computed, signal } from "../vendor/signals.js";
import { leaguePath, Refusal, request, weekPath } from "./api.js";
import { serverNow } from "./clock.js";
import { completeLeague, completeWeek } from "./released.js";
import { recall, remember } from "./remembered.js";
import { listen } from "./stream.js";

/** @import { League, Week } from "./shapes.js" */
/** @import { ReadonlySignal, Signal } from "../vendor/signals.js" */

/**
 * @typedef {object} Live
 * @property {ReadonlySignal<League | null>} league the last known; null until it has been heard once
 * @property {(number: number) => ReadonlySignal<Week | null>} weekNumbered any week, kept fresh while it is shown
 * @property {ReadonlySignal<number | null>} heardAt when the server last answered, in its own milliseconds
 * @property {ReadonlySignal<boolean>} connected whether what is held is live
 * @property {ReadonlySignal<boolean>} unreachable whether the last try failed; neither is true while first connecting
 * @property {ReadonlySignal<boolean>} missing the server has no such league
 * @property {() => Promise<boolean>} refresh reads again now, as after a write; never throws
 * @property {() => void} stop
 */

/** @type {Map<string, Live>} */
const followed = new Map();

/** A league's last known state, kept up to date. Asking again gives the same one. @param {string} slug @returns {Live} */
export function follow(slug) {
  const live = followed.get(slug) ?? startFollowing(slug);
  followed.set(slug, live);
  return live;
}

/**
 * A league or a week, remembered on this device.
 * @template {{revision: number}} T
 */
class Held {
  takenAt = -1;
  shown = false;

  /** @param {string} key @param {(remembered: any) => T | null} complete @param {() => void} [onShown] */
  constructor(key, complete, onShown) {
    this.key = key;
    /** @type {Signal<T | null>} */
    this.signal = signal(complete(recall(key)), {
      watched: () => {
        this.shown = true;
        onShown?.();
      },
      unwatched: () => {
        this.shown = false;
      },
    });
  }

  /**
   * A lower revision is a slow answer, unless it was asked for after the one held came: then the server was restored.
   * @param {T} heard @param {number} askedAt
   */
  take(heard, askedAt) {
    if (heard.revision < (this.signal.peek()?.revision ?? 0) && askedAt <= this.takenAt) return;
    this.takenAt = performance.now();
    if (JSON.stringify(heard) === JSON.stringify(this.signal.peek())) return;
    this.signal.value = heard;
    remember(this.key, heard);
  }
}

/** @param {string} slug @returns {Live} */
function startFollowing(slug) {
  /** @type {Held<League>} */
  const league = new Held(`league.${slug}`, completeLeague);
  /** @type {Map<number, Held<Week>>} */
  const weeks = new Map();
  const heardAt = signal(recall(`heard.${slug}`));
  const state = signal("connecting");
  let openedAt = 0;

  /** @param {number} number */
  function week(number) {
    const isCurrent = () => number === league.signal.peek()?.current_week;
    const held =
      weeks.get(number) ??
      new Held(`week.${slug}.${number}`, completeWeek, () => isCurrent() || readQuietly(number));
    weeks.set(number, held);
    return held;
  }

  /** @param {number} number */
  async function read(number) {
    const askedAt = performance.now();
    week(number).take(await request("GET", weekPath(slug, number)), askedAt);
  }

  // A week that cannot be read stays as it was last known; the league's own state says whether that is live.
  const readQuietly = (/** @type {number} */ number) => read(number).catch(() => {});

  /** @param {number} current */
  const readOthersShown = (current) =>
    Promise.all([...weeks].map(([number, { shown }]) => shown && number !== current && readQuietly(number)));

  function heard() {
    heardAt.value = serverNow();
    state.value = "connected";
    remember(`heard.${slug}`, heardAt.value);
  }

  async function refresh() {
    const askedAt = performance.now();
    try {
      /** @type {League} */
      const answer = await request("GET", leaguePath(slug));
      await Promise.all([read(answer.current_week), readOthersShown(answer.current_week)]);
      league.take(answer, askedAt);
      heard();
      return true;
    } catch (error) {
      if (league.takenAt < askedAt) {
        state.value = error instanceof Refusal && error.status === 404 ? "missing" : "unreachable";
      }
      return false;
    }
  }

  const stopListening = listen(`${leaguePath(slug)}/events`, {
    onOpen() {
      openedAt = performance.now();
    },
    onEvent(/** @type {{league: League, week: Week}} */ event) {
      batch(() => {
        week(event.week.number).take(event.week, openedAt);
        league.take(event.league, openedAt);
        heard();
      });
      readOthersShown(event.week.number);
    },
    onPing: heard,
    poll: refresh,
  });

  return {
    league: league.signal,
    weekNumbered: (number) => week(number).signal,
    heardAt,
    connected: computed(() => state.value === "connected"),
    unreachable: computed(() => state.value === "unreachable"),
    missing: computed(() => state.value === "missing"),
    refresh,
    stop() {
      stopListening();
      followed.delete(slug);
    },
  };
}
