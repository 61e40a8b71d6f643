import { h, html } from "../client/html.js";
import { cardName, PlayingCard } from "../kit/playing-card.js";
import { SUITS } from "../kit/suit.js";
import { bower, highestFirst, SUIT_ORDER } from "../league/tricks.js";
import { useState } from "../vendor/hooks.js";
import { TrumpPicker } from "./trump-picker.js";

/** Every card in its place, for any trump. */
export function CardOrder() {
  const [trump, setTrump] = useState("H");
  const [right, left] = highestFirst(trump, trump);

  const suitRow = (/** @type {string} */ suit) => html`<div class="stack tight">
    <h2 class="eyebrow">${SUITS[suit].name}${suit === trump && " are trump"}</h2>
    <ol class="ranked">
      ${highestFirst(suit, trump).map(
        (card) =>
          html`<li>${h(PlayingCard, { card })}${bower(card, trump) && html`<small>${bower(card, trump)}</small>`}</li>`,
      )}
    </ol>
  </div>`;

  return html`<h1 class="visually-hidden">Card order</h1>
    ${h(TrumpPicker, { trump, onPick: setTrump })}
    <div class="card baize stack card-order">
      ${suitRow(trump)}
      <p class="small" role="status">
        Highest first. The ${cardName(right)} is the right bower. The ${cardName(left)} is the left bower, and counts
        as ${SUITS[trump].name} in every way.
      </p>
      ${SUIT_ORDER.filter((suit) => suit !== trump).map(suitRow)}
    </div>`;
}
