import { h, html } from "../../client/html.js";
import { PlayingCard } from "../../kit/playing-card.js";
import { counted } from "../../league/figures.js";
import { inWords } from "./night.js";

/**
 * How to draw with real cards.
 * @param {{deck: import("../../client/shapes.js").Week["deck"] | undefined, hadBye: string[]}} props
 *   with no deck, who is here is not known
 */
export function Deck({ deck, hadBye }) {
  const take = deck
    ? `${counted(deck.pairs, "pair")}${deck.joker ? " and the joker" : ""}`
    : "a pair for every two teams, and the joker for an odd one";
  const hasJoker = deck?.joker ?? true;
  return html`<div class="deck">
      <span class="deck-cards" aria-hidden="true">${["JS", "JC", ...(hasJoker ? ["joker"] : [])].map((card) => h(PlayingCard, { card }))}</span>
      <p><strong>Take ${take} from the deck.</strong> A pair is one rank in one color. Matching cards play each other${hasJoker && ", and the joker is the bye"}.</p>
    </div>
    ${
      hasJoker &&
      hadBye.length > 0 &&
      html`<p><strong>Had a bye: ${inWords(hadBye)}.</strong> A team that draws the joker again trades cards with the last team before it that has had none.</p>`
    }`;
}
