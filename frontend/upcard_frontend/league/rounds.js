import { sideOf } from "./sides.js";

/** @import { Game, Round, Week } from "../client/shapes.js" */

/** @param {Round} round */
export const hasBegun = (round) => round.games.length > 0 || round.byes.length > 0 || round.clock !== null;

/** @param {Game} game */
export const inPlay = (game) => game.status === "playing" || game.status === "tiebreak";

/** @param {Round} round */
export const isUnfinished = (round) => round.games.some((game) => game.status !== "final");

/** The round that the room is on, as the server says; none before play. @param {Week | null} week */
export const roomRound = (week) => week?.rounds.find((round) => round.number === week.current_round);

/** "Game 2", or "Semifinals". @param {Week | null} week null if this device has never read it @param {number} number */
export const roundName = (week, number) => week?.rounds[number - 1]?.name ?? `Game ${number}`;

/** "Game 2 of 4", or "Semifinals". @param {Week} week @param {number} number */
export const roundHeading = (week, number) =>
  week.playoff ? roundName(week, number) : `${roundName(week, number)} of ${week.rounds.length}`;

/** @param {import("./sides.js").Pairing} pairing @param {number} team */
export const involves = (pairing, team) => sideOf(pairing, team) !== null;
