// Taking in what other phones have written of the same game.

import { flipped } from "../league/score.js";
import { faceAlike } from "../league/sides.js";
import { isUnsent, renamed, write } from "./card.js";
import { asLeft, caughtUp, changesBetween } from "./remembering.js";

/** @import { Game, GameDetail, Line, Rules, Version } from "../client/shapes.js" */
/** @import { Card } from "./shapes.js" */

/** A game's lines as this card would hold them. @param {Card} card @param {Game} game @param {Line[]} lines */
export const inOwnOrder = (card, game, lines) =>
  lines.map(({ counted: _, ...line }) => (faceAlike(game, card) ? line : flipped(line)));

/** Whether the game holds every version that this card has written or taken in. @param {Game} game @param {Card} card */
export const knows = (game, card) =>
  Object.entries({ ...card.seen, [card.id]: card.version }).every(
    ([id, version]) => (game.seen[id] ?? 0) >= version,
  );

/** @param {Game} game @param {Card} card */
export const hasNews = (game, card) =>
  Object.entries(game.seen).some(
    ([id, version]) => version > (id === card.id ? card.version : (card.seen[id] ?? 0)),
  );

/** A slow answer fails `knows`, and so cannot wipe a hand. @param {Card} card @param {Game} game */
export const mayAdopt = (card, game) =>
  !isUnsent(card) && game.status !== "disputed" && !game.locked && knows(game, card) && hasNews(game, card);

/** @param {Card} card @param {GameDetail} game @param {Rules} rules */
export const adopt = (card, game, rules) => (mayAdopt(card, game) ? takeIn(card, game, game, rules) : card);

/** A person's answer to a dispute: a card that has seen them all. @param {Card} card @param {GameDetail} game @param {Version | null} version null for the card itself @param {Rules} rules */
export function pickVersion(card, game, version, rules) {
  const [lines, struck] = [card.lines, card.struck].map((own) => inOwnOrder(card, game, own));
  return write(caughtUp(takeIn(card, game, version ?? { lines, struck, done: card.done }, rules)));
}

/** @param {Card} card @param {Game} game @param {Pick<Version, "lines" | "struck" | "done">} source @param {Rules} rules @returns {Card} */
function takeIn(card, game, source, rules) {
  const own = game.seen[card.id] > card.version ? renamed(card) : card;
  const { [own.id]: _, ...seen } = game.seen;
  const lines = inOwnOrder(card, game, source.lines);
  const taken = { lines, struck: inOwnOrder(card, game, source.struck), done: source.done };
  const { any, rescored } = changesBetween(card, taken, rules);
  const overtaking = any && { overtaken: true, remembered: asLeft(card) };
  return { ...own, ...taken, ...overtaking, seen, undone: rescored ? [] : card.undone };
}
