import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { DECK } from "../league/tricks.js";

/**
 * All 24 cards to choose from, in the order tapped. Tapping a chosen card puts it back.
 * @param {{label: string, chosen: string[], most: number, gone?: string[], onChange: (chosen: string[]) => void}} props
 */
export function Deck({ label, chosen, most, gone = [], onChange }) {
  /** @param {string} card */
  function button(card) {
    const isChosen = chosen.includes(card);
    return html`<button
      type="button"
      aria-pressed=${isChosen}
      disabled=${gone.includes(card) || (!isChosen && chosen.length >= most)}
      onClick=${() => onChange(isChosen ? chosen.filter((each) => each !== card) : [...chosen, card])}
    >${h(PlayingCard, { card })}</button>`;
  }
  return html`<div class="deck" role="group" aria-label=${label}>${DECK.map(button)}</div>`;
}
