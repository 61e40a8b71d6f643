import { h, html } from "../../client/html.js";
import { PlayingCard } from "../../kit/playing-card.js";
import { counted } from "../../league/figures.js";
import { drawsCards } from "../../league/format.js";
import { seatingInWords } from "../../league/format-words.js";
import { teamNames } from "../../league/teams.js";

/**
 * How to draw without Upcard: with real cards, or as the league's seating has it.
 * @param {{night: import("./night.js").Night, hadBye: number[]}} props
 */
export function Deck({ night: { league, week }, hadBye }) {
  if (!drawsCards(week.rules)) {
    return html`<p>${seatingInWords(week.rules)}</p>
      ${hadBye.length > 0 && html`<p><strong>Had a bye: ${teamNames(league, hadBye)}.</strong></p>`}`;
  }
  // A week that this device has never heard has no deck: who is here is not known.
  const { deck } = week;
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
      html`<p><strong>Had a bye: ${teamNames(league, hadBye)}.</strong> A team that draws the joker again trades cards with the last team before it that has had none.</p>`
    }`;
}
