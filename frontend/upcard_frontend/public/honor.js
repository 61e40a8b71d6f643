import { html } from "../client/html.js";
import { teamName } from "../league/teams.js";

/** @import { League, TeamId } from "../client/shapes.js" */

/** @param {League} league @param {TeamId} team */
export const teamPath = (league, team) => `/l/${league.slug}/teams/${team}`;

/** @param {League} league @param {TeamId} team */
export const teamLink = (league, team) =>
  html`<a class="team-link" href=${teamPath(league, team)}>${teamName(league, team)}</a>`;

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
