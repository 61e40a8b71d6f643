// The phone's copy of the engine's play/cards.py and play/tricks.py. tests/frontend/test_referee_agrees.py holds
// them together. A card is written "JS" or "10H", and a trick is its cards in the order played.

export const SUIT_ORDER = ["S", "H", "C", "D"];
const RANKS = ["9", "10", "J", "Q", "K", "A"];
export const DECK = SUIT_ORDER.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @param {string} card */
export const printedSuit = (card) => card.slice(-1);

/** @param {string} suit */
const isBlack = (suit) => suit === "S" || suit === "C";

/** @param {string} card @param {string} trump @returns {"right" | "left" | null} */
export function bower(card, trump) {
  if (card[0] !== "J" || isBlack(printedSuit(card)) !== isBlack(trump)) return null;
  return printedSuit(card) === trump ? "right" : "left";
}

/** The suit that a card counts as. @param {string} card @param {string} trump */
export const suitUnder = (card, trump) => (bower(card, trump) ? trump : printedSuit(card));

/** Every card that counts as `suit` this hand. @param {string} suit @param {string} trump */
export function highestFirst(suit, trump) {
  const cards = DECK.filter((card) => suitUnder(card, trump) === suit).reverse();
  return ["right", "left", null].flatMap((kind) => cards.filter((card) => bower(card, trump) === kind));
}

/** The highest trump, or else the highest card of the suit led. @param {string[]} trick @param {string} trump */
export function winningCard(trick, trump) {
  const order = [...highestFirst(trump, trump), ...highestFirst(suitUnder(trick[0], trump), trump)];
  return order.filter((card) => trick.includes(card))[0];
}

/** Those of `cards` that follow the lead. @param {string[]} cards @param {string} lead @param {string} trump */
export const following = (cards, lead, trump) =>
  cards.filter((card) => suitUnder(card, trump) === suitUnder(lead, trump));

/** @param {string} card @param {string[]} held the player's other cards @param {string} lead @param {string} trump */
export const isRenege = (card, held, lead, trump) =>
  following([card], lead, trump).length === 0 && following(held, lead, trump).length > 0;
