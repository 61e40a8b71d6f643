import { html } from "../client/html.js";
import { drawsCards } from "../league/format.js";
import { gameState } from "../league/game-state.js";
import { roundHeading } from "../league/rounds.js";
import { onSide, winningSide } from "../league/sides.js";
import { teamLink, teamLinks } from "./honor.js";

/** @import { Game, League, Round, Side, Week } from "../client/shapes.js" */

/** A round's tables and its bye. @param {{league: League, week: Week, round: Round, now: number}} props */
export function RoundCard({ league, week, round, now }) {
  /** @param {Game} game */
  function table(game) {
    const { note, scored, sure } = gameState(week, game, now);
    /** @param {Side} side */
    const line = (side) => html`<p class="game-side ${winningSide(game) === side ? "won" : ""}">
      <span class="grow">${teamLinks(league, onSide(game, side))}</span>
      ${" "}<span class="numeral">${scored ? game.score[side] : "–"}</span>
      ${winningSide(game) === side && html`<span class="visually-hidden"> won</span>`}
    </p>`;
    return html`<li key=${game.id} class="game ${sure ? "" : "unsure"}">
      <p class="muted small">Table ${game.table} · ${note}</p>${line("a")}${line("b")}
    </li>`;
  }

  return html`<section class="card">
    <h3>${roundHeading(week, round.number)}</h3>
    <ul class="list">
      ${round.games.map(table)}
      ${round.byes.map((team) => html`<li>${teamLink(league, team)} <span class="muted">${drawsCards(week.rules) ? "drew the bye" : "has a bye"}</span></li>`)}
      ${!round.games.length && html`<li class="muted">Tables appear here with their first hand.</li>`}
    </ul>
  </section>`;
}
