// A night's score sheet as it is being typed. A team of 0 is a blank, and points are the text in their box.

/** @import { Team, Week } from "../../client/shapes.js" */
/** @typedef {{a: number, b: number, points_a: string, points_b: string}} PaperGame */
/** @typedef {{games: PaperGame[], bye: number}} PaperRound */

/** @type {PaperGame} */
export const BLANK = { a: 0, b: 0, points_a: "", points_b: "" };

/** Starts from whatever Upcard already knows of the week. @param {Week} week @returns {PaperRound[]} */
export const sheetOf = (week) =>
  week.rounds.map(({ games, bye }) => ({
    bye: bye ?? 0,
    games: games.map(({ teams, score, status }) =>
      status === "final"
        ? { ...teams, points_a: String(score.a), points_b: String(score.b) }
        : { ...BLANK, ...teams },
    ),
  }));

/** @param {PaperGame} game */
export const isWritten = (game) => Object.values(game).some(Boolean);

/** @param {PaperRound} round */
export const wasPlayed = (round) => round.bye > 0 || round.games.some(isWritten);

/** The teams with neither a game nor the bye. @param {PaperRound} round @param {Team[]} teams */
export function unseated({ games, bye }, teams) {
  const seated = new Set([bye, ...games.flatMap(({ a, b }) => [a, b])]);
  return teams.filter(({ id }) => !seated.has(id));
}

/** What is wrong with a game, if anything. @param {PaperGame} game */
export function faultIn(game) {
  if (!isWritten(game)) return null;
  if (!game.a || !game.b) return "Choose both teams.";
  return [game.points_a, game.points_b].every((points) => /^\d\d?$/.test(points))
    ? null
    : "Give both teams’ points.";
}

/** As the API takes it. @param {PaperRound[]} sheet */
export const bodyOf = (sheet) => ({
  rounds: sheet.map(({ games, bye }) => ({
    bye: bye || null,
    games: games
      .filter(isWritten)
      .map((game) => ({ ...game, points_a: Number(game.points_a), points_b: Number(game.points_b) })),
  })),
});
