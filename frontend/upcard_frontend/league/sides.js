// The two sides of a game. A side is one entrant, or with rotating partners two, in either order.

import { teamName } from "./teams.js";

/** @import { League, Side, TeamId } from "../client/shapes.js" */
/**
 * A game, a scorecard or a claim to the bye, whose `teams.b` is null.
 * @typedef {{teams: {a: TeamId, b: TeamId | null}, partners?: {a: TeamId | null, b: TeamId | null} | null}} Pairing
 */

/** @type {Side[]} */
export const SIDES = ["a", "b"];

/** The entrants on one side. @param {Pairing} pairing @param {Side} side @returns {TeamId[]} */
export const onSide = ({ teams, partners }, side) =>
  [teams[side], partners?.[side]].flatMap((id) => id ?? []);

/** Everyone at the table. @param {Pairing} pairing */
export const seatedAt = (pairing) => SIDES.flatMap((side) => onSide(pairing, side));

/** The side that an entrant is on, if any. @param {Pairing} pairing @param {TeamId} id */
export const sideOf = (pairing, id) => SIDES.find((side) => onSide(pairing, side).includes(id)) ?? null;

/** @param {Pairing} pairing @param {TeamId} id */
export const partnerOf = (pairing, id) =>
  onSide(pairing, sideOf(pairing, id) ?? "a").find((other) => other !== id) ?? null;

/** Empty for a bye. @param {Pairing} pairing @param {TeamId} id */
export const opponentsOf = (pairing, id) => onSide(pairing, sideOf(pairing, id) === "a" ? "b" : "a");

/** The same for the same two sides, in any order of sides or partners. @param {Pairing} pairing */
export const pairingKey = (pairing) =>
  SIDES.map((side) => onSide(pairing, side).sort().join("+") || null)
    .sort()
    .join("/");

/** Whether two listings of one game have its sides the same way round, whatever the order of partners. @param {Pairing} x @param {Pairing} y */
export const faceAlike = (x, y) => sideOf(y, x.teams.a) === "a";

/** The side that won, which a tie and a double forfeit lack. @param {Pairing & {winner: TeamId | null}} game */
export const winningSide = (game) => (game.winner === null ? null : sideOf(game, game.winner));

/** "Bower Hour", or "Ann Reyes & Bo Lee". @param {League} league @param {TeamId[]} ids */
export const together = (league, ids) => ids.map((id) => teamName(league, id)).join(" & ");

/** @param {League} league @param {Pairing} pairing @param {Side} side */
export const sideName = (league, pairing, side) => together(league, onSide(pairing, side));

/** "Bower Hour vs. Aces" @param {League} league @param {Pairing} pairing */
export const versus = (league, pairing) => SIDES.map((side) => sideName(league, pairing, side)).join(" vs. ");
