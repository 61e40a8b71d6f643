import { h, html } from "../client/html.js";
import { Suit } from "./suit.js";

/** Upcard's name beside a turned-up card, linking home. */
export function Wordmark() {
  return html`<a class="wordmark" href="/"><span class="wordmark-card">${h(Suit, { suit: "H" })}</span>Upcard</a>`;
}
