import { h, html } from "../client/html.js";
import { SUITS, Suit } from "../kit/suit.js";
import { SUIT_ORDER } from "../league/tricks.js";

/** @param {{trump: string | null, onPick: (suit: string) => void}} props */
export function TrumpPicker({ trump, onPick }) {
  return html`<div class="trump-picker" role="group" aria-label="Trump">
    ${SUIT_ORDER.map(
      (
        suit,
      ) => html`<button type="button" class="button" aria-pressed=${suit === trump} onClick=${() => onPick(suit)}>
        ${h(Suit, { suit })}<span>${SUITS[suit].name}</span>
      </button>`,
    )}
  </div>`;
}
