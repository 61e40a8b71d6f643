// A night's score sheet as it is being typed. A team of 0 is a blank, and points are the text in their box.

import { entrantsPerTable, entrantWords, rotates } from "../../league/format.js";

/** @import { Rules, Team, Week } from "../../client/shapes.js" */
/** @typedef {"a" | "b" | "partner_a" | "partner_b"} Seat */
/** @typedef {Record<Seat, number> & {points_a: string, points_b: string, winner: string, loners: Record<number, string>}} PaperGame */
/** @typedef {{games: PaperGame[], byes: number[]}} PaperRound */

/** @type {PaperGame} */
export const BLANK = {
  a: 0,
  b: 0,
  partner_a: 0,
  partner_b: 0,
  points_a: "",
  points_b: "",
  winner: "",
  loners: {},
};

/** @param {"a" | "b"} side @param {Rules} rules @returns {Seat[]} */
export const seatsOn = (side, rules) => (rotates(rules) ? [side, `partner_${side}`] : [side]);

/** Starts from whatever Upcard already knows of the week. @param {Week} week @returns {PaperRound[]} */
export const sheetOf = (week) =>
  week.rounds.map(({ games, byes }) => ({
    byes,
    games: games.map(({ teams, partners, score, status, winner }) => {
      const seated = { ...BLANK, ...teams, partner_a: partners?.a ?? 0, partner_b: partners?.b ?? 0 };
      if (status !== "final") return seated;
      const won = winner === null ? "" : winner === teams.a ? "a" : "b";
      return { ...seated, points_a: String(score.a), points_b: String(score.b), winner: won };
    }),
  }));

/** A draft that an earlier release kept has one `bye`, and no partners. @param {(PaperRound & {bye?: number})[]} draft */
export const resumed = (draft) =>
  draft.map(({ games, byes, bye }) => ({
    byes: byes ?? (bye ? [bye] : []),
    games: games.map((game) => ({ ...BLANK, ...game })),
  }));

/** @param {PaperGame} game */
export const seatedAt = ({ a, partner_a, b, partner_b }) => [a, partner_a, b, partner_b].filter(Boolean);

/** @param {PaperGame} game */
export const isWritten = (game) => seatedAt(game).length > 0 || Boolean(game.points_a || game.points_b);

/** @param {PaperRound} round */
export const wasPlayed = (round) => round.byes.length > 0 || round.games.some(isWritten);

/** The teams with neither a game nor a bye. @param {PaperRound} round @param {Team[]} teams */
export function unseated({ games, byes }, teams) {
  const seated = new Set([...byes, ...games.flatMap(seatedAt)]);
  return teams.filter(({ id }) => !seated.has(id));
}

/** @param {PaperGame} game */
const isTied = (game) =>
  game.points_a !== "" && game.points_b !== "" && Number(game.points_a) === Number(game.points_b);

/** @param {PaperGame} game @param {Rules} rules */
export const needsWinner = (game, rules) => isTied(game) && rules.ties === "unscored_hand";

/** What is wrong with a game, if anything. @param {PaperGame} game @param {Rules} rules */
export function faultIn(game, rules) {
  if (!isWritten(game)) return null;
  if (seatedAt(game).length < entrantsPerTable(rules))
    return rotates(rules) ? "Choose all four players." : "Choose both teams.";
  if (![game.points_a, game.points_b].every((points) => /^\d\d?$/.test(points)))
    return `Give both ${entrantWords(rules).side}s’ points.`;
  if (needsWinner(game, rules) && !game.winner) return "Say who won the tie-break hand.";
  return isTied(game) && rules.ties === "play_on" ? "A game never ends tied." : null;
}

/** As the API takes it. @param {PaperRound[]} sheet @param {Rules} rules */
export const bodyOf = (sheet, rules) => ({
  rounds: sheet.map(({ games, byes }) => ({
    byes,
    games: games.filter(isWritten).map((game) => {
      const loners = seatedAt(game).flatMap((id) =>
        Number(game.loners[id]) ? [[id, Number(game.loners[id])]] : [],
      );
      return {
        a: game.a,
        b: game.b,
        partner_a: game.partner_a || null,
        partner_b: game.partner_b || null,
        points_a: Number(game.points_a),
        points_b: Number(game.points_b),
        winner: needsWinner(game, rules) ? game.winner : null,
        loners: loners.length ? Object.fromEntries(loners) : undefined,
      };
    }),
  })),
});
