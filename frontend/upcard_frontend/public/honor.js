import { html } from "../client/html.js";
import { sidePrizesWon } from "../league/prizes.js";
import { teamName } from "../league/teams.js";

/** @import { League, TeamId, Week } from "../client/shapes.js" */

/** @param {League} league @param {TeamId} team */
export const teamPath = (league, team) => `/l/${league.slug}/teams/${team}`;

/** @param {League} league @param {TeamId} team */
export const teamLink = (league, team) =>
  html`<a class="team-link" href=${teamPath(league, team)}>${teamName(league, team)}</a>`;

/** A side's entrants, each a link. @param {League} league @param {TeamId[]} teams @param {string} [between] */
export const teamLinks = (league, teams, between = " & ") =>
  teams.map((team, place) => [place > 0 && between, teamLink(league, team)]);

/** @param {{league: League, week: Pick<Week, "side_prizes">}} props */
export function SidePrizes({ league, week }) {
  const won = sidePrizesWon(league, week);
  if (!won.length) return null;
  return html`<ul class="side-prizes" aria-label="Side prizes">
    ${won.map(({ name, teams, prize }) => html`<li><span class="eyebrow">${name}</span> <b>${teamLinks(league, teams, ", ")}</b> <span class="muted small">${prize}</span></li>`)}
  </ul>`;
}

/**
 * A winner, with why and what they get.
 * @param {{league: League} & import("../league/prizes.js").Title} props
 */
export function Honor({ league, title, team, players, reason, prize, note }) {
  return html`<section class="card baize honor stack tight" aria-label=${title}>
    <p class="eyebrow">${title}</p>
    <div><p class="display">${teamLink(league, team)}</p><p class="muted">${players}</p></div>
    <p>${reason}</p>
    ${note && html`<p>${note}</p>`}
    ${prize && html`<p class="honor-prize"><b>Prize:</b> ${prize}</p>`}
  </section>`;
}
