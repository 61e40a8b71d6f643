import { h, html } from "../client/html.js";
import { byName } from "../client/team-names.js";
import { Empty } from "../kit/states.js";
import { teamPath } from "./honour.js";
import { playerNames } from "./names.js";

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
