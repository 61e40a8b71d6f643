import { h, html } from "../client/html.js";
import { SUITS, Suit } from "./suit.js";

/** @type {Record<string, string>} */
const COURT = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** "JS" is "jack of spades". @param {string} card */
export function cardName(card) {
  if (card === "joker") return card;
  const rank = card.slice(0, -1);
  return `${COURT[rank] ?? rank} of ${SUITS[card.slice(-1)]?.name}`;
}

const jester = () => html`<svg class="playing-card-jester" viewBox="0 0 50 70" aria-hidden="true">
  <path fill="#124d36" d="M25 42 18 30q-1-11 7-18 8 7 7 18Z" />
  <path fill="#b01e2b" d="M13 42q2-13-7-12 12-14 19 12Z" />
  <path fill="#1c211e" d="M37 42q-2-13 7-12-12-14-19 12Z" />
  <g fill="#c8992e">
    <circle cx="25" cy="10" r="3" /><circle cx="6" cy="32" r="3" /><circle cx="44" cy="32" r="3" />
    <rect x="12" y="41" width="26" height="5" rx="2" />
  </g>
  <text x="25" y="61" text-anchor="middle" font-size="11" font-weight="800" textLength="38" fill="#1c211e">JOKER</text>
</svg>`;

/**
 * A playing card, sized by the font-size around it.
 * @param {{card: string | null}} props "JS", "10H", "joker", or null for a card face down
 */
export function PlayingCard({ card }) {
  if (card === null) return html`<span class="playing-card back" aria-hidden="true" />`;
  const suit = card.slice(-1);
  return html`<span class=${SUITS[suit]?.red ? "playing-card red" : "playing-card"} role="img" aria-label=${cardName(card)}>
    ${card === "joker" ? jester() : html`<span class="playing-card-rank">${card.slice(0, -1)}</span>${h(Suit, { suit })}`}
  </span>`;
}
