import { batch, computed, signal } from "../vendor/signals.js";
import { leaguePath, Refusal, request, Unreachable, weekPath } from "./api.js";
import { serverNow } from "./clock.js";
import { patched } from "./deltas.js";
import { completeLeague, completeWeek } from "./released.js";
import { recall, remember } from "./remembered.js";
import { listen } from "./stream.js";

/** @import { League, Update, Week } from "./shapes.js" */
/** @import { ReadonlySignal, Signal } from "../vendor/signals.js" */

/**
 * @typedef {object} Live
 * @property {number | null} team if set, the current week leaves out the games, clocks and standings of all others
 * @property {ReadonlySignal<League | null>} league the last known; null until it has been heard once. Its revision
 *   changes with anything but a hand of the current week
 * @property {(number: number) => ReadonlySignal<Week | null>} weekNumbered any week, kept fresh while it is shown
 * @property {ReadonlySignal<unknown>} results a new value whenever the season's standings may have changed
 * @property {ReadonlySignal<number | null>} heardAt when the server last answered, in its own milliseconds
 * @property {ReadonlySignal<boolean>} connected whether what is held is live
 * @property {ReadonlySignal<boolean>} unreachable whether the last try failed; neither is true while first connecting
 * @property {ReadonlySignal<boolean>} missing the server has no such league
 * @property {() => Promise<boolean>} refresh reads again now, as after a write; never throws
 * @property {() => void} stop
 */

/**
 * What the server has told this page, with the id from which it can say what has changed since.
 * @typedef {{id: string, revision: number, shown: {league: League, week: Week}}} Edition
 */

/** @type {Map<string, Live>} */
const followed = new Map();

/**
 * A league's last known state, kept up to date. Asking again gives the same one, unless it is for another team.
 * @param {string} slug @param {number | null} [team] @returns {Live}
 */
export function follow(slug, team = followed.get(slug)?.team ?? null) {
  if (followed.get(slug)?.team !== team) followed.get(slug)?.stop();
  const live = followed.get(slug) ?? startFollowing(slug, team);
  followed.set(slug, live);
  return live;
}

/**
 * Something that the server has said, which a slow answer cannot take back.
 * @template {{revision: number}} T
 */
class Held {
  takenAt = -1;
  shown = false;

  /** @param {T | null} first @param {string} [key] under which this device remembers it @param {() => void} [onShown] */
  constructor(first, key, onShown) {
    this.key = key;
    /** @type {Signal<T | null>} */
    this.signal = signal(first, {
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
   * @param {T} heard @param {number} askedAt @returns {boolean} whether it was taken
   */
  take(heard, askedAt) {
    if (heard.revision < (this.signal.peek()?.revision ?? 0) && askedAt <= this.takenAt) return false;
    this.hold(heard);
    return true;
  }

  /** @param {T} heard */
  hold(heard) {
    this.takenAt = performance.now();
    if (this.key && heard !== this.signal.peek()) remember(this.key, heard);
    this.signal.value = heard;
  }
}

/** @param {string} slug @param {number | null} team @returns {Live} */
function startFollowing(slug, team) {
  /** @type {Held<Edition>} */
  const edition = new Held(/** @type {Edition | null} */ (null));
  const league = new Held(completeLeague(recall(`league.${slug}`)), `league.${slug}`);
  /** @type {Map<number, Held<Week>>} */
  const weeks = new Map();
  const heardAt = signal(recall(`heard.${slug}`));
  const state = signal("connecting");

  /** @param {number} number */
  function week(number) {
    const isCurrent = () => number === league.signal.peek()?.current_week;
    const whole = `week.${slug}.${number}`;
    const key = team === null ? whole : `${whole}.${team}`;
    const held =
      weeks.get(number) ??
      new Held(completeWeek(recall(key) ?? recall(whole)), key, () => isCurrent() || read(number));
    weeks.set(number, held);
    return held;
  }

  /** A week that cannot be read stays as it was last known. @param {number} number */
  async function read(number) {
    const askedAt = performance.now();
    const answer = await request("GET", weekPath(slug, number)).catch(() => null);
    if (answer) week(number).take(answer, askedAt);
  }

  /** Those that are on the screen and behind. The server tells only of the current one. */
  function readOtherWeeks() {
    const { current_week, revision = 0 } = league.signal.peek() ?? {};
    const behind = [...weeks].filter(
      ([number, { shown, signal }]) =>
        shown && number !== current_week && (signal.peek()?.revision ?? 0) < revision,
    );
    return Promise.all(behind.map(([number]) => read(number)));
  }

  /** @param {Edition | null} from @param {Update} update @param {number} askedAt @returns {Edition} */
  function take(from, { id, revision, change }, askedAt) {
    const next = { id, revision, shown: patched(from?.shown, change) };
    batch(() => {
      const isNews = id !== edition.signal.peek()?.id;
      if (edition.take(next, askedAt) && isNews) {
        week(next.shown.week.number).hold({ ...next.shown.week, revision });
        league.hold(next.shown.league);
      }
      heard();
    });
    return next;
  }

  function heard() {
    heardAt.value = serverNow();
    state.value = "connected";
    remember(`heard.${slug}`, heardAt.value);
  }

  /** @param {Edition | null} from */
  const query = (from) => `?since=${from?.id ?? ""}${team === null ? "" : `&team=${team}`}`;

  async function refresh() {
    const [askedAt, from] = [performance.now(), edition.signal.peek()];
    try {
      const update = await request("GET", `${leaguePath(slug)}/changes${query(from)}`);
      if (!update?.id) throw new Unreachable(); // a Wi-Fi login page can answer in JSON too
      take(from, update, askedAt);
      await readOtherWeeks();
      return true;
    } catch (error) {
      if (edition.takenAt < askedAt) {
        state.value = error instanceof Refusal && error.status === 404 ? "missing" : "unreachable";
      }
      return false;
    }
  }

  function connect() {
    const openedAt = performance.now();
    // Each event follows from the stream's last, whatever a poll has brought in between.
    let last = edition.signal.peek();
    return {
      url: `${leaguePath(slug)}/changes/events${query(last)}`,
      onEvent(/** @type {Update} */ update) {
        last = take(last, update, openedAt);
        readOtherWeeks();
      },
    };
  }
  const stopListening = listen({ connect, onPing: heard, poll: refresh });

  const revision = computed(() => league.signal.value?.revision);
  const standings = computed(() => edition.signal.value?.shown.week.standings);
  return {
    team,
    league: league.signal,
    weekNumbered: (number) => week(number).signal,
    results: computed(() => [revision.value, standings.value]),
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
