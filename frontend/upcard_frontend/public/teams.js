import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Empty } from "../kit/states.js";
import { byName, isIn, playerNames, regulars } from "../league/teams.js";
import { weekOnShow } from "../league/tonight.js";
import { teamPath } from "./honor.js";

/** @param {import("./site.js").PageProps} props */
export function TeamsPage({ league }) {
  if (!league.teams.length)
    return h(Empty, { title: "No teams yet", message: "They appear here as they sign up." });
  const week = weekOnShow(league, tickingNow());
  const teams = byName(league.teams);
  return html`<h2>Teams</h2>
    <ul class="tiles">
      ${teams.map(
        (team) => html`<li key=${team.id}><a class="card team-tile" href=${teamPath(league, team.id)}>
          <b class="display">${team.name}</b> <span class="muted">${playerNames(league, team.id, week, regulars)}</span>
          ${!isIn(team, week) && html` <span class="badge">withdrawn</span>`}
        </a></li>`,
      )}
    </ul>`;
}
