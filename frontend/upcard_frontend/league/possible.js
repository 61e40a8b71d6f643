// Which scores a league's rules can produce: the pages' copy of the engine's `is_possible`.

import { margin } from "./figures.js";
import { points } from "./score.js";

/** @import { HandResult, Line, Rules, Score } from "../client/shapes.js" */

/** @type {HandResult[]} */
const RESULTS = ["made", "march", "euchred", "shutout"];

/** @type {Line[]} */
const EVERY_DEAL = [false, true].flatMap((alone) => [
  { kind: "renege", at: "", by: "a", against_loner: alone },
  ...RESULTS.map(
    (result) =>
      /** @type {Line} */ ({ kind: "hand", at: "", maker: "a", result, alone, defended_alone: alone }),
  ),
]);

/** A game can end on time at any score short of the target. Past it, one hand must have got there. @param {Score} score @param {Rules} rules */
export function isPossible({ a, b }, rules) {
  const worths = EVERY_DEAL.map((deal) => points(deal, rules)).map((gain) => gain.a + gain.b);
  const highest = rules.target - 1 + Math.max(...worths);
  return Math.min(a, b) < rules.target && Math.max(a, b) <= highest;
}

/** What to say before taking a typed score; empty if the rules can produce it. @param {Score} score @param {Rules} rules */
export const whyUnlikely = (score, rules) =>
  isPossible(score, rules) ? "" : `A game to ${rules.target} can’t reach ${margin(score)}.`;
