import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { Fan } from "../kit/fan.js";
import { nightPrize, winningPlayers } from "../league/prizes.js";
import { playerNames, teamName, teamNames } from "../league/teams.js";
import { usePages } from "./paging.js";
import { Standings } from "./standings.js";

/** @import { League, Standings as Season, TeamId, Week } from "../client/shapes.js" */

/** @param {{league: League, title: string, team: TeamId, reason: string, prize: string, players?: string}} props */
export function Winner({ league, title, team, reason, prize, players = playerNames(league, team) }) {
  const name = teamName(league, team);
  return html`<section class="board-hero board-winner">
    ${h(Fan, {})}
    <p class="eyebrow">${title}</p>
    <h2 style=${{ "--letters": name.length }}>${name}</h2>
    <p class="board-players">${players}</p>
    <p class="board-lead">${reason}</p>
    ${prize && html`<p class="board-prize">${prize}</p>`}
  </section>`;
}

/** @param {League} league @param {Season | null} season @returns {unknown} nothing until the season has been won */
export function seasonWinner(league, season) {
  if (!season?.finished || !season.winner) return null;
  const { team, reason } = season.winner;
  const prize = season.prize.goes_to === "season" ? season.prize.text : "";
  return html`${h(Winner, { league, title: "Season winner", team, reason, prize })}
    ${h(Standings, { title: "The season", rows: season.standings, winner: team })}`;
}

/**
 * A closed night: who won and why, beside the final table. On the season's last, it takes turns with the season's winner.
 * @param {{league: League, week: Week}} props
 */
export function NightWinner({ league, week }) {
  const { winner, level, number } = week;
  const season = useSeason(league).answer;
  const tied = teamNames(league, level);
  const verdict = winner
    ? h(Winner, {
        league,
        title: `Week ${number} winner`,
        team: winner.team,
        reason: winner.reason,
        prize: nightPrize(week.rules),
        players: winningPlayers(season, number),
      })
    : html`<section class="board-hero">${h(Fan, {})}
        <h2>${tied ? "Level at the top" : "No winner tonight"}</h2>
        ${tied && html`<p class="board-lead">${tied} each draw a card. Ace is high.</p>`}
      </section>`;
  const night = html`${verdict}${h(Standings, { title: "Final standings", rows: week.standings, winner: winner?.team })}`;
  return html`${usePages([night, seasonWinner(league, season)].filter(Boolean), 1).shown}`;
}
