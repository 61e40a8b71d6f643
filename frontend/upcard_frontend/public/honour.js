import { html } from "../client/html.js";
import { playerNames, teamName } from "./game-state.js";

/** @import { League, Playoffs, Rules, TeamId } from "../client/shapes.js" */

/** @param {League} league @param {TeamId} team */
export const teamPath = (league, team) => `/l/${league.slug}/teams/${team}`;

/** @param {League} league @param {TeamId} team */
export const teamLink = (league, team) =>
  html`<a class="team-link" href=${teamPath(league, team)}>${teamName(league, team)}</a>`;

/** @param {Rules} rules */
export const nightPrize = (rules) =>
  [rules.weekly_prize, rules.player_prize && `Each player: ${rules.player_prize}`]
    .filter(Boolean)
    .join(" · ");

/** How the final was won. @param {League} league @param {Playoffs} playoffs */
export function championsReason(league, { rounds, champion }) {
  const { game } = rounds[rounds.length - 1].matches[0];
  if (!game) return "Won the final by a walkover.";
  const [mine, theirs] = /** @type {("a" | "b")[]} */ (game.teams.a === champion ? ["a", "b"] : ["b", "a"]);
  const margin = game.ended_by === "forfeit" ? "by forfeit" : `${game.score[mine]}–${game.score[theirs]}`;
  return `Beat ${teamName(league, game.teams[theirs])} ${margin} in the final.`;
}

/**
 * A winner, with why and what they get.
 * @param {{league: League, title: string, team: TeamId, reason: string, prize?: string}} props
 */
export function Honour({ league, title, team, reason, prize }) {
  return html`<section class="card baize honour stack tight" aria-label=${title}>
    <p class="eyebrow">${title}</p>
    <div><p class="display">${teamLink(league, team)}</p><p class="muted">${playerNames(league, team)}</p></div>
    <p>${reason}</p>
    ${prize && html`<p class="honour-prize"><b>Prize:</b> ${prize}</p>`}
  </section>`;
}
