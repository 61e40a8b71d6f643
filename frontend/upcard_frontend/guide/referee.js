import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { winningCard } from "../league/tricks.js";
import { useState } from "../vendor/hooks.js";
import { Deck } from "./deck.js";
import { RenegeSheet } from "./renege-sheet.js";
import { Says } from "./says.js";
import { TrumpPicker } from "./trump-picker.js";
import { trickVerdict } from "./verdicts.js";

const PLACES = ["Led", "2nd", "3rd", "4th"];

/** @param {{rules: import("../client/shapes.js").Rules}} props */
export function Referee({ rules }) {
  const [trump, setTrump] = useState(/** @type {string | null} */ (null));
  const [trick, setTrick] = useState(/** @type {string[]} */ ([]));
  const [askingRenege, setAskingRenege] = useState(false);
  const winner = trump && trick.length > 1 ? winningCard(trick, trump) : null;

  const place = (/** @type {string} */ label, /** @type {number} */ turn) =>
    html`<li class=${trick[turn] === winner ? "wins" : ""}>
      ${trick[turn] ? h(PlayingCard, { card: trick[turn] }) : html`<span class="empty-place" />`}
      <small>${label}</small>
    </li>`;

  return html`<h1 class="visually-hidden">Referee</h1>
    <div class="referee">
      ${h(TrumpPicker, { trump, onPick: setTrump })}
      <section class="card baize trick" aria-label="The trick">
        <ol>${PLACES.map(place)}</ol>
        ${h(Says, nextWord(trick, trump))}
      </section>
      ${h(Deck, { label: "Cards played", chosen: trick, most: PLACES.length, onChange: setTrick })}
      <div class="row">
        <button type="button" class="button grow" disabled=${!winner} onClick=${() => setAskingRenege(true)}>
          Was it a renege?
        </button>
        <button type="button" class="button" disabled=${!trick.length} onClick=${() => setTrick([])}>New trick</button>
      </div>
    </div>
    ${askingRenege && trump && h(RenegeSheet, { trick, trump, rules, onClose: () => setAskingRenege(false) })}`;
}

/** @param {string[]} trick @param {string | null} trump */
function nextWord(trick, trump) {
  if (!trump) return { headline: "What is trump?", reasons: ["Pick the suit above, then tap the cards."] };
  if (trick.length === 0)
    return { headline: "What was led?", reasons: ["Tap the cards in the order played."] };
  if (trick.length === 1)
    return { headline: "What came next?", reasons: ["Tap a card again to take it back."] };
  return trickVerdict(trick, trump);
}
