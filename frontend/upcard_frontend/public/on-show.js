/** Which week, round and clock the room is looking at. The board and the public pages agree through this. */

import { secondsUntil } from "../client/time.js";
import { tonight } from "../client/tonight.js";

/** @import { Game, League, Round, Week } from "../client/shapes.js" */

const WINNER_STAYS_UP = 6 * 3_600_000;

/** Tonight's week. One that has just closed stays up, so that the room sees who won. @param {League} league @param {number} now */
export function weekOnShow(league, now) {
  const number = tonight(league, now);
  if (league.weeks.some((week) => week.number === number && week.begun)) return number;
  const justClosed = league.weeks.filter(
    (week) => week.number < number && week.closed_at && now - Date.parse(week.closed_at) < WINNER_STAYS_UP,
  );
  return justClosed.at(-1)?.number ?? number;
}

/** @param {Round} round */
export const hasBegun = (round) => round.games.length > 0 || round.bye !== null || round.clock !== null;

/** @param {Game} game */
export const inPlay = (game) => game.status === "playing" || game.status === "tiebreak";

/** @param {Round} round */
export const isUnfinished = (round) => round.games.some((game) => game.status !== "final");

/** The last round that the organizer drew or started. @param {Week} week */
export const ledRound = (week) => week.rounds.filter((round) => round.clock || round.draw).at(-1);

/**
 * The round that the room is playing. One quick table that has gone on to its next game does not move it.
 * @param {Week} week @param {number} now @returns {Round | undefined}
 */
export function roundOnShow(week, now) {
  const led = ledRound(week);
  const counting = clockFace(week, led, now)?.phase ?? "time";
  if (led && counting !== "time" && isUnfinished(led)) return led;
  return (week.playoff && week.rounds.find(isUnfinished)) || week.rounds.filter(hasBegun).at(-1);
}

/** @param {Week} week @param {number} round */
export function roundName(week, round) {
  if (!week.playoff) return `Game ${round} of ${week.rounds.length}`;
  return week.bracket?.rounds[round - 1]?.name ?? `Round ${round}`;
}

/** @typedef {{phase: "running" | "paused" | "break" | "time", label: string, seconds: number}} ClockFace */

/**
 * What the room's clock shows, or null if it has nothing to count.
 * @param {Week} week @param {Round | undefined} round @param {number} now @returns {ClockFace | null}
 */
export function clockFace(week, round, now) {
  if (!round?.clock || week.status !== "open" || week.bracket?.champion) return null;
  const { paused, seconds_left, break_ends_at } = round.clock;
  if (paused) return { phase: "paused", label: "Paused", seconds: seconds_left ?? 0 };
  if (!round.deadline) return null;
  const seconds = secondsUntil(round.deadline, now);
  if (seconds > 0) return { phase: "running", label: "Time left", seconds };
  const rest = break_ends_at && round.number < week.rounds.length ? secondsUntil(break_ends_at, now) : 0;
  return rest > 0
    ? { phase: "break", label: "Break", seconds: rest }
    : { phase: "time", label: "Time", seconds: 0 };
}
