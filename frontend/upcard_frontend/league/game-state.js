import { ownClock, secondsLeft } from "./clock-face.js";
import { ago, countdown } from "./times.js";

/** @import { Game, Week } from "../client/shapes.js" */

// A hand takes two or three minutes, so a table silent for longer than this is probably offline.
const SILENT_AFTER = 6 * 60_000;

/** @type {Record<string, string>} */
const ENDINGS = {
  time: "Final, on time",
  tiebreak: "Final, on the tie-break hand",
  forfeit: "Forfeit",
};

/** @typedef {{note: string, scored: boolean, sure: boolean}} GameState `scored` if there is a score to show, `sure` if it can be trusted */

/** Whether a table that was keeping score has stopped reaching the server. @param {Game} game @param {number} now */
export const isSilent = ({ heard_at }, now) => heard_at !== null && now - Date.parse(heard_at) > SILENT_AFTER;

/**
 * A game's state in the room's words, led by its own time where that is not the room's.
 * @param {Week} week @param {Game} game @param {number} now @param {boolean} [connected] @returns {GameState}
 */
export function gameState(week, game, now, connected = true) {
  const state = byStatus(week, game, now, connected);
  const time = ownTime(week, game, now);
  if (!time) return state;
  return { ...state, note: state.sure ? `${time} at this table` : `${time} · ${state.note}` };
}

/** For a bracket, which has room only for what is unusual. @param {Week} week @param {number} now @param {boolean} [connected] */
export const briefState =
  (week, now, connected = true) =>
  (/** @type {Game} */ game) => {
    const { note, sure } = byStatus(week, game, now, connected);
    const doubt = sure || game.status === "waiting" ? "" : note;
    return { note: [ownTime(week, game, now), doubt].filter(Boolean).join(" · "), sure: !doubt };
  };

/** @param {Week} week @param {Game} game @param {number} now */
function ownTime(week, game, now) {
  const clock = ownClock(week, game);
  const left = clock && secondsLeft(clock, now);
  return left ? `${countdown(left)} left` : "";
}

/** @param {Game} game */
function ending({ tie, winner, ended_by }) {
  if (tie) return "Final, tied";
  return winner === null ? "Both sides forfeited" : (ENDINGS[ended_by ?? ""] ?? "Final");
}

/** @param {Week} week @param {Game} game @param {number} now @param {boolean} connected @returns {GameState} */
function byStatus(week, game, now, connected) {
  if (game.status === "final") {
    return { note: ending(game), scored: true, sure: true };
  }
  if (game.status === "waiting") return { note: "No score yet", scored: false, sure: false };
  if (game.status === "disputed") return { note: "Checking the score", scored: false, sure: false };
  if (game.status === "time_up") return { note: "Time: score to be confirmed", scored: true, sure: false };
  if (!connected) return { note: "Not live", scored: true, sure: false };
  if (game.heard_at && isSilent(game, now)) {
    return { note: `Last heard ${ago(game.heard_at, now)}`, scored: true, sure: false };
  }
  if (game.status === "tiebreak") return { note: "Tied: one more hand", scored: true, sure: true };
  const length = week.rules.hands_per_game;
  const note =
    length && game.hands !== null ? `Hand ${Math.min(game.hands + 1, length)} of ${length}` : "Playing";
  return { note, scored: true, sure: true };
}
