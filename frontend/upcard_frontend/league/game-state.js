import { ago, countdown, secondsUntil } from "./times.js";

/** @import { Game, Round } from "../client/shapes.js" */

// A hand takes two or three minutes, so a table silent for longer than this is probably offline.
const SILENT_AFTER = 6 * 60_000;

/** @type {Record<string, string>} */
const ENDINGS = {
  time: "Final, on time",
  tiebreak: "Final, on the tie-break hand",
  forfeit: "Forfeit",
};

/**
 * A game's state in the room's words. `scored` says whether there is a score to show, `sure` whether to trust it.
 * @param {Game} game @param {Round | undefined} round @param {number} now @param {boolean} [connected]
 * @returns {{note: string, scored: boolean, sure: boolean}}
 */
export function gameState(game, round, now, connected = true) {
  if (game.status === "final") {
    const note = game.winner === null ? "Both teams forfeited" : (ENDINGS[game.ended_by ?? ""] ?? "Final");
    return { note, scored: true, sure: true };
  }
  if (game.status === "waiting") return { note: "No score yet", scored: false, sure: false };
  if (game.status === "disputed") return { note: "Checking the score", scored: false, sure: false };
  if (game.status === "time_up") return { note: "Time: score to be confirmed", scored: true, sure: false };
  if (!connected) return { note: "Not live", scored: true, sure: false };
  if (game.heard_at && now - Date.parse(game.heard_at) > SILENT_AFTER) {
    return { note: `Last heard ${ago(game.heard_at, now)}`, scored: true, sure: false };
  }
  if (game.status === "tiebreak") return { note: "Tied: one more hand", scored: true, sure: true };
  const ownTime = game.deadline && game.deadline !== round?.deadline;
  const note = ownTime
    ? `${countdown(secondsUntil(game.deadline ?? "", now))} left at this table`
    : "Playing";
  return { note, scored: true, sure: true };
}

/** For a bracket: why a game's score may be out of date. @param {number} now @param {boolean} [connected] */
export const doubtAt = (now, connected) => (/** @type {Game} */ game) => {
  const { note, sure } = gameState(game, undefined, now, connected);
  return sure || game.status === "waiting" ? "" : note;
};
