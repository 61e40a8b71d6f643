import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { Fan } from "../kit/fan.js";
import { evenly } from "../league/evenly.js";
import { seasonTitle, sidePrizesWon, weekTitle } from "../league/prizes.js";
import { teamName, teamNames } from "../league/teams.js";
import { fitted } from "./fitted.js";
import { usePages } from "./paging.js";
import { Standings } from "./standings.js";

/** @import { League, Standings as Season, Week } from "../client/shapes.js" */

const SIDE_PRIZES_A_PAGE = 5;

/** @param {{league: League} & import("../league/prizes.js").Title} props */
export function Winner({ league, title, team, players, reason, prize, note }) {
  const reward = [note, prize].filter(Boolean).join(" ");
  return html`<section class="board-hero board-winner">
    ${h(Fan, {})}
    <p class="eyebrow">${title}</p>
    <h2>${fitted(teamName(league, team))}</h2>
    ${players && html`<p class="board-players">${fitted(players)}</p>`}
    <p class="board-lead">${fitted(reason)}</p>
    ${reward && html`<p class="board-prize">${fitted(reward)}</p>`}
  </section>`;
}

/** @param {League} league @param {Season | null} season @returns {unknown} nothing until the season has been won */
export function seasonWinner(league, season) {
  const title = season?.finished && seasonTitle(league, season);
  if (!title) return null;
  return html`${h(Winner, { league, ...title })}
    ${h(Standings, { title: "The season", rules: league.rules, rows: season.standings, winner: title.team })}`;
}

/**
 * A closed night: who won and why, beside the final standings. It takes turns with any side prizes, and the season's winner.
 * @param {{league: League, week: Week}} props
 */
export function NightWinner({ league, week }) {
  const season = useSeason(league).answer;
  const title = weekTitle(league, week);
  const tied = teamNames(league, week.level);
  const verdict = title
    ? h(Winner, { league, ...title })
    : html`<section class="board-hero">${h(Fan, {})}
        <h2>${tied ? "Tied for first" : "No winner tonight"}</h2>
        ${tied && html`<p class="board-lead">${tied} draw for high card. Ace is high.</p>`}
      </section>`;
  const prizes = sidePrizesWon(league, week);
  const turns = [verdict, ...evenly(prizes, SIDE_PRIZES_A_PAGE).map(sidePrizes)].map((hero) => [
    hero,
    h(Standings, { title: "Final standings", rules: week.rules, rows: week.standings, winner: title?.team }),
  ]);
  return html`${usePages([...turns, seasonWinner(league, season)].filter(Boolean), 1).shown}`;
}

/** @param {ReturnType<typeof sidePrizesWon>} won */
const sidePrizes = (won) => html`<section class="board-hero board-side-prizes" aria-label="Side prizes">
  ${won.map(
    ({ name, winners, prize }) => html`<div>
      <h2 class="eyebrow">${fitted([name, prize].filter(Boolean).join(" · "))}</h2>
      <p class="display">${fitted(winners)}</p>
    </div>`,
  )}
</section>`;
