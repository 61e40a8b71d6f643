import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { awaiting, Empty } from "../kit/states.js";
import { teamName } from "../league/teams.js";
import { dayName } from "../league/times.js";

import { letterhead, papers } from "./paper.js";

/** @import { League } from "../client/shapes.js" */

const box = () => html`<span class="paper-checkbox" aria-hidden="true" />`;

/** Who won each week, with a box for the bar to check as each prize is handed over. @param {{league: League}} props */
export function BarList({ league }) {
  const { answer: season, error } = useSeason(league);
  if (!season) return awaiting(error);
  if (!season.weekly_winners.length) {
    return h(Empty, { title: "No winners yet", message: "The list starts when the first night is closed." });
  }
  const sheet = html`${letterhead(league.name, "Weekly winners")}
    <table class="data-table">
      <thead><tr>
        <th scope="col">Week</th>
        <th scope="col">Team</th>
        <th scope="col">Players</th>
      </tr></thead>
      <tbody>
        ${season.weekly_winners.map(
          ({ week, date, winner, players, weekly_prize, player_prize }) => html`<tr>
            <th scope="row">Week ${week}<small>${dayName(date)}</small></th>
            <td>${winner ? html`<p class="display">${box()}${teamName(league, winner.team)}</p><small>${weekly_prize}</small>` : "No winner yet"}</td>
            <td>${players.map((name) => html`<p>${box()}${name}</p>`)}${winner && html`<small>${player_prize}</small>`}</td>
          </tr>`,
        )}
      </tbody>
    </table>
    ${
      season.prize.team !== null &&
      html`<section class="bar-league-prize">
        <p class="eyebrow">League prize</p>
        <p class="display">${box()}${teamName(league, season.prize.team)}</p><p>${season.prize.text}</p>
        ${season.prize.note && html`<small>${season.prize.note}</small>`}
      </section>`
    }`;
  return papers("bar-list", [sheet]);
}
