// Putting right a wrong pick at the table, with no hand retyped.

import { involves } from "../league/rounds.js";
import { flipped } from "../league/score.js";
import { faceAlike } from "../league/sides.js";
import { isUnsent, isWritten, keyOf, write } from "./card.js";

/** @import { Round } from "../client/shapes.js" */
/** @import { Card, Seats } from "./shapes.js" */

/** The hands were tapped under the wrong names. @param {Card} card */
export const swapSides = (card) =>
  write(card, { lines: card.lines.map(flipped), struck: card.struck.map(flipped) });

/** @param {Seats} seats @returns {Seats} */
const seatsOf = ({ week, round, teams, partners }) => ({
  week,
  round,
  teams,
  partners: partners ?? undefined,
});

/** What a card had seen and been told belongs to the game that it leaves. @param {Card} card @param {Seats} to @returns {Card} */
function placedAt(card, to) {
  const placed = { ...card, ...seatsOf(to), seen: {}, answer: null };
  return { ...placed, key: keyOf(placed) };
}

/** The same card, for another game. It says where it came from, so that the other phones' cards stop counting there. @param {Card} card @param {Seats} to */
export function moveTo(card, to) {
  const from = seatsOf((isUnsent(card) && card.moved_from) || card);
  const moved = placedAt(card, to);
  const hasGoneBack = keyOf({ ...card, ...from }) === moved.key;
  return write(moved, { moved_from: hasGoneBack ? undefined : from });
}

/** Leaves the card's place free for a blank one. @param {Card} card @returns {Card} */
export const shelved = (card) => ({ ...card, key: card.id, putAside: true });

/** Takes the card back: once that is sent, it makes no game and counts nowhere. @param {Card} card */
export const withdraw = (card) => shelved(write(card, { withdrawn: true, refused: null }));

/** The move that has taken one of these cards out of a round. @param {Card["seen"]} seen @param {Round} [round] */
export function moveOfAny(seen, round) {
  const isHere = (/** @type {string} */ id) => round?.games.some((game) => id in game.seen);
  return round?.moves?.find(({ cards }) => cards.some((id) => id in seen && !isHere(id)));
}

/** Where another phone has moved this card's game, with the teams in the card's order. @param {Card} card @param {Round} [round] the card's @returns {Seats | null} */
export function moveOf(card, round) {
  if (card.putAside || isUnsent(card)) return null;
  if (card.version > 0) return card.answer?.moved_to ?? null;

  // The server knows nothing of a card that has only followed, so it goes by the cards that it has seen.
  const move = moveOfAny(card.seen, round);
  if (!move) return null;
  const { teams, partners } = move.to;
  if (faceAlike(move, card) || teams.b === null) return move.to;
  return {
    ...move.to,
    teams: { a: teams.b, b: teams.a },
    partners: partners && { a: partners.b, b: partners.a },
  };
}

/**
 * Takes a card after its game. If it cannot go, one that this phone wrote stays for a person to look at.
 * @param {Card} card @param {Seats} to @param {number} team this phone's @param {Card[]} held every card on the phone
 * @returns {Card}
 */
export function followMove(card, to, team, held) {
  const key = keyOf({ ...card, ...to });
  const canGo = involves(to, team) && !held.some((other) => other.key === key && other.version > 0);
  if (!canGo) return isWritten(card) ? card : shelved(card);
  return { ...(isWritten(card) ? moveTo(card, to) : placedAt(card, to)), movedHere: true };
}
