import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { awaiting, Empty } from "../kit/states.js";
import { isSingleNight, rotates } from "../league/format.js";
import { sidePrizesWon } from "../league/prizes.js";
import { teamName } from "../league/teams.js";
import { dayName } from "../league/times.js";

import { letterhead, papers } from "./paper.js";

/** @import { League, Standings } from "../client/shapes.js" */

const box = () => html`<span class="paper-checkbox" aria-hidden="true" />`;

/** Who won each week, with a box for the bar to check as each prize is handed over. @param {{league: League}} props */
export function BarList({ league }) {
  const { answer: season, error } = useSeason(league);
  if (!season) return awaiting(error);
  if (!season.weekly_winners.length) {
    return h(Empty, { title: "No winners yet", message: "The list starts when the first night is closed." });
  }
  const { prize } = season;
  const isSeason = !isSingleNight(league.rules);
  const sheet = html`${letterhead(league.name, isSeason ? "Weekly winners" : "Winners")}
    <table class="data-table">
      <tbody>
        ${season.weekly_winners.map(
          (won) => html`<tr>
            <th scope="row">${isSeason && `Week ${won.week}`}<small>${dayName(won.date)}</small></th>
            ${won.winner ? prizes(league, won, won.winner.team) : html`<td colspan="2">No winner yet</td>`}
          </tr>`,
        )}
      </tbody>
    </table>
    ${
      isSeason &&
      prize.team !== null &&
      html`<section class="bar-league-prize">
        <p class="eyebrow">League prize</p>
        <p class="display">${box()}${teamName(league, prize.team)}</p><p>${prize.text}</p>
        ${prize.note && html`<small>${prize.note}</small>`}
      </section>`
    }`;
  return papers("bar-list", [sheet]);
}

/** The night's prize, and beside it the players' and any side prizes. @param {League} league @param {Standings["weekly_winners"][number]} won @param {number} team */
function prizes(league, won, team) {
  /** @param {string[]} names @param {string} what */
  const owed = (names, what) =>
    html`${names.map((name) => html`<p>${box()}${name}</p>`)}<small>${what}</small>`;
  return html`<td><p class="display">${box()}${teamName(league, team)}</p><small>${won.weekly_prize}</small></td>
    <td>
      ${!rotates(league.rules) && owed(won.players, won.player_prize)}
      ${sidePrizesWon(league, won).map(({ name, teams, prize }) =>
        owed(
          teams.map((id) => teamName(league, id)),
          `${name}: ${prize}`,
        ),
      )}
    </td>`;
}
