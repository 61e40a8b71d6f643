import { clockFace } from "./clock-face.js";

/** @import { Game, Round, Scorecard, Week } from "../client/shapes.js" */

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

/** @param {{teams: Scorecard["teams"]}} pairing @param {number} team */
export const involves = ({ teams }, team) => teams.a === team || teams.b === team;

/** @param {{teams: Scorecard["teams"]}} pairing @param {number} team */
export const opponentIn = ({ teams }, team) => (teams.a === team ? teams.b : teams.a);
