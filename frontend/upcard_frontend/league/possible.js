// Which scores a league's rules can produce: the pages' copy of the engine's `is_possible`.

import { counted, margin } from "./figures.js";
import { points } from "./score.js";

/** @import { HandResult, Line, Rules, Score } from "../client/shapes.js" */

/** @type {HandResult[]} */
const RESULTS = ["made", "march", "euchred", "shutout"];

/** What each kind of deal can add to a side's score. @param {Rules} rules */
function worthsOf(rules) {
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

/** Whether hands can add up to a score: so far, or if `final` as a whole game. @param {Score} score @param {Rules} rules */
export function isPossible({ a, b }, rules, final = false) {
  const worths = [...new Set(worthsOf(rules))];
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  const most = rules.hands_per_game;
  // A game can end on time at any score short of the target. Past it, one hand must have got there.
  const reached = worths.some((last) => high - last >= 0 && high - last < rules.target);
  if (!most) return high < rules.target || (low < rules.target && reached);

  const fewest = final && rules.game_minutes === null ? most : 0;
  /** What one side can have from no hand, one hand and so on. */
  const sums = [new Set([0])];
  for (let hands = 0; hands < most; hands++) {
    const totals = [...sums[hands]].flatMap((total) => worths.map((worth) => total + worth));
    sums.push(new Set(totals.filter((total) => total <= high)));
  }
  const handsFor = (/** @type {number} */ total) =>
    sums.flatMap((totals, hands) => (totals.has(total) ? hands : []));
  const fits = (/** @type {number} */ x, /** @type {number} */ y) =>
    handsFor(x).some((ours) =>
      handsFor(y).some((theirs) => fewest <= ours + theirs && ours + theirs <= most),
    );
  return fits(low, high) || (rules.ties === "play_on" && worths.includes(high - low) && fits(low, low));
}

/** What to say before taking a typed score; empty if the rules can produce it. @param {Score} score @param {Rules} rules */
export function whyUnlikely(score, rules, final = true) {
  if (isPossible(score, rules, final)) return "";
  return rules.hands_per_game
    ? `${counted(rules.hands_per_game, "hand")} can’t add up to ${margin(score)}.`
    : `A game to ${rules.target} can’t reach ${margin(score)}.`;
}
