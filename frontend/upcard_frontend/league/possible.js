// Which scores a league's rules can produce: the pages' copy of the engine's `is_possible`.

import { margin } from "./figures.js";
import { points } from "./score.js";

/** @import { HandResult, Line, Rules, Score } from "../client/shapes.js" */

/** @type {HandResult[]} */
const RESULTS = ["made", "march", "euchred", "shutout"];

/** What each kind of deal can add to a side's score. @param {Rules} rules */
function worths(rules) {
  /** @type {Line[]} */
  const deals = [];
  for (const alone of [false, true]) {
    deals.push({ kind: "renege", at: "", by: "a", against_loner: alone });
    for (const defended_alone of [false, true]) {
      for (const result of RESULTS)
        deals.push({ kind: "hand", at: "", maker: "a", result, alone, defended_alone });
    }
  }
  return deals.map((deal) => points(deal, rules)).map(({ a, b }) => a + b);
}

/** A game can end on time at any score short of the target. Past it, one hand must have got there. @param {Score} score @param {Rules} rules */
export function isPossible({ a, b }, rules) {
  const high = Math.max(a, b);
  if (high < rules.target) return true;
  const getsThere = (/** @type {number} */ worth) => worth <= high && high - worth < rules.target;
  return Math.min(a, b) < rules.target && worths(rules).some(getsThere);
}

/** What to say before taking a typed score; empty if the rules can produce it. @param {Score} score @param {Rules} rules */
export const whyUnlikely = (score, rules) =>
  isPossible(score, rules) ? "" : `A game to ${rules.target} can’t reach ${margin(score)}.`;
