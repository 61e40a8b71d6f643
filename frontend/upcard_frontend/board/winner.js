import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { playerNames, teamName } from "../public/game-state.js";
import { nightPrize } from "../public/honour.js";
import { Standings } from "./standings.js";

/** @import { League, TeamId, Week } from "../client/shapes.js" */

const BEST_HAND = ["JH", "JD", "AH", "KH", "QH"];

/** The hand that cannot lose, spread out. */
export const fan = () => html`<div class="board-fan" aria-hidden="true">
  ${BEST_HAND.map((card, place) => html`<span style=${{ "--place": place - 2 }}>${h(PlayingCard, { card })}</span>`)}
</div>`;

/** @param {{league: League, title: string, team: TeamId, reason: string, prize: string}} props */
export function Winner({ league, title, team, reason, prize }) {
  const name = teamName(league, team);
  return html`<section class="board-hero board-winner">
    ${fan()}
    <p class="eyebrow">${title}</p>
    <h2 style=${{ "--letters": name.length }}>${name}</h2>
    <p class="board-players">${playerNames(league, team)}</p>
    <p class="board-lead">${reason}</p>
    ${prize && html`<p class="board-prize">${prize}</p>`}
  </section>`;
}

/** A closed night: who won and why, beside the final table. @param {{league: League, week: Week}} props */
export function NightWinner({ league, week }) {
  const { winner, level } = week;
  const tied = new Intl.ListFormat("en").format(level.map((team) => teamName(league, team)));
  const verdict = winner
    ? h(Winner, {
        league,
        title: `Week ${week.number} winner`,
        team: winner.team,
        reason: winner.reason,
        prize: nightPrize(week.rules),
      })
    : html`<section class="board-hero">${fan()}
        <h2>${tied ? "Level at the top" : "No winner tonight"}</h2>
        ${tied && html`<p class="board-lead">${tied} each draw a card. Ace is high.</p>`}
      </section>`;
  return html`${verdict}${h(Standings, { title: "Final standings", rows: week.standings, winner: winner?.team })}`;
}
