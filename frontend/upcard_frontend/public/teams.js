import { h, html } from "../client/html.js";
import { Empty } from "../kit/states.js";
import { byName, playerNames } from "../league/teams.js";
import { teamPath } from "./honor.js";

/** @param {import("./site.js").PageProps} props */
export function TeamsPage({ league }) {
  if (!league.teams.length)
    return h(Empty, { title: "No teams yet", message: "They appear here as they sign up." });
  const teams = byName(league.teams);
  return html`<h2>Teams</h2>
    <ul class="tiles">
      ${teams.map(
        (team) => html`<li key=${team.id}><a class="card team-tile" href=${teamPath(league, team.id)}>
          <b class="display">${team.name}</b> <span class="muted">${playerNames(league, team.id)}</span>
          ${team.withdrawn_week !== null && html` <span class="badge">withdrawn</span>`}
        </a></li>`,
      )}
    </ul>`;
}
