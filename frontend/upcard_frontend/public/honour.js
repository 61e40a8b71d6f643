import { html } from "../client/html.js";
import { playerNames, teamName } from "./names.js";

/** @import { League, Playoffs, Rules, Standings, TeamId } from "../client/shapes.js" */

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

/** Who played for a week's winner, substitutes included. @param {Standings | null} season @param {number} number */
export const winningPlayers = (season, number) =>
  season?.weekly_winners.find(({ week }) => week === number)?.players.join(" & ") ?? "";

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
 * @param {{league: League, title: string, team: TeamId, reason: string, prize?: string, players?: string}} props
 */
export function Honour({ league, title, team, reason, prize, players = playerNames(league, team) }) {
  return html`<section class="card baize honour stack tight" aria-label=${title}>
    <p class="eyebrow">${title}</p>
    <div><p class="display">${teamLink(league, team)}</p><p class="muted">${players}</p></div>
    <p>${reason}</p>
    ${prize && html`<p class="honour-prize"><b>Prize:</b> ${prize}</p>`}
  </section>`;
}
