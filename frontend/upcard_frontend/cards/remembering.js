// A player acts on the scorecard that they have in mind. This is how it differs from the one on the phone.

import { ahead, sameScore, scoreLines } from "../league/score.js";

/** @import { Line, Rules } from "../client/shapes.js" */
/** @import { Card, Contents } from "./shapes.js" */

/**
 * @typedef {object} Changes
 * @property {Line[]} added
 * @property {Line[]} removed including any that came and went since
 * @property {boolean} rescored the hands are not those that the player has in mind
 * @property {boolean} any even if it left the hands as they were
 */

/** Two phones may word one hand differently; only its points matter. @param {Line} x @param {Line} y @param {Rules} rules */
export const sameWorth = (x, y, rules) =>
  (x.kind === "score") === (y.kind === "score") &&
  sameScore(scoreLines([x], rules).score, scoreLines([y], rules).score);

/** Each of `others` cancels one line. @param {Line[]} lines @param {Line[]} others @param {(x: Line, y: Line) => boolean} alike */
function without(lines, others, alike) {
  const left = [...lines];
  for (const other of others) {
    const place = left.findIndex((line) => alike(line, other));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** @param {Contents} before @param {Contents} after @param {Rules} rules @returns {Changes} */
export function changesBetween(before, after, rules) {
  const alike = (/** @type {Line} */ x, /** @type {Line} */ y) => sameWorth(x, y, rules);
  const same = (/** @type {Line} */ x, /** @type {Line} */ y) =>
    alike(x, y) && Date.parse(x.at) === Date.parse(y.at);
  const struck = without(after.struck, before.struck, same);
  const gone = without(before.lines, after.lines, same);
  const fresh = without(after.lines, before.lines, same);
  // A line that has gone without being struck has only given way to another phone's entry of the same hand.
  const replaced = without(gone, struck, same);
  const added = without(fresh, replaced, alike);

  const [was, is] = [scoreLines(before.lines, rules), scoreLines(after.lines, rules)];
  const rescored =
    !sameScore(was.score, is.score) ||
    ahead(was) !== ahead(is) ||
    replaced.length < gone.length ||
    added.some(({ kind }) => kind === "misdeal");
  const removed = [...struck, ...without(replaced, fresh, alike)];
  return { added, removed, rescored, any: rescored || struck.length > 0 || (before.done && !after.done) };
}

/** The card as its own player last left it. @param {Card} card @returns {Contents} */
export function asLeft({ overtaken, remembered, written, lines, struck, done }) {
  if (!overtaken) return { lines, struck, done };
  // The first release noted only that a card had been overtaken.
  return remembered ?? { lines: written?.lines ?? [], struck: written?.struck ?? [], done };
}

/** What other phones have done since this one's player last acted. @param {Card} card @param {Rules} rules */
export const changesTo = (card, rules) => changesBetween(asLeft(card), card, rules);

/** The player now has the card in mind as it stands. @param {Card} card @returns {Card} */
export const caughtUp = (card) => ({ ...card, overtaken: false, remembered: undefined });

/** The player knows what was removed, but may still come to tap what was added. @param {Card} card @param {Rules} rules @returns {Card} */
export function caughtUpWithRemovals(card, rules) {
  const { added, removed } = changesTo(card, rules);
  // It makes no difference which phone undid the player's own line.
  const own = removed.find(({ at }) => Date.parse(at) === Date.parse(card.rememberedBefore?.at ?? ""));
  if (own) return caughtUpByUndo(card, own);
  const lines = card.lines.filter((line) => !added.includes(line));
  return { ...card, overtaken: true, remembered: { lines, struck: card.struck, done: card.done } };
}

/** For a card that has just gained a line of its player's own. @param {Card} before @param {Card} after @returns {Card} */
export function caughtUpByLine(before, after) {
  if (!before.overtaken) return after;
  const { at } = after.lines[after.lines.length - 1];
  return { ...caughtUp(after), rememberedBefore: { at, contents: asLeft(before) } };
}

/** Undoing one's own line brings back what was remembered before it. @param {Card} card @param {Line} undone @returns {Card} */
export function caughtUpByUndo(card, undone) {
  const earlier = card.rememberedBefore;
  if (!earlier || Date.parse(earlier.at) !== Date.parse(undone.at)) return caughtUp(card);
  const remembered = { ...earlier.contents, struck: card.struck };
  return { ...card, overtaken: true, remembered, rememberedBefore: undefined };
}
