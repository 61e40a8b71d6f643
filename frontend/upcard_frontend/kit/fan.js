import { h, html } from "../client/html.js";
import { PlayingCard } from "./playing-card.js";

const BEST_HAND = ["JH", "JD", "AH", "KH", "QH"];

/** The hand that cannot lose, spread out. An ornament, sized by font-size. */
export const Fan = () => html`<div class="fan" aria-hidden="true">
  ${BEST_HAND.map((card, place) => html`<span style=${{ "--place": place - 2 }}>${h(PlayingCard, { card })}</span>`)}
</div>`;
