import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Empty } from "../kit/states.js";
import { entrantWords } from "../league/format.js";
import { byName, isIn, playerNames, regulars } from "../league/teams.js";
import { weekOnShow } from "../league/tonight.js";
import { teamPath } from "./honor.js";

/** @param {import("./shapes.js").PageProps} props */
export function TeamsPage({ league }) {
  const { many, Many } = entrantWords(league.rules);
  if (!league.teams.length)
    return h(Empty, { title: `No ${many} yet`, message: "They appear here as they sign up." });
  const week = weekOnShow(league, tickingNow());
  const teams = byName(league.teams);
  return html`<h2>${Many}</h2>
    <ul class="tiles">
      ${teams.map(
        (team) => html`<li key=${team.id}><a class="card team-tile" href=${teamPath(league, team.id)}>
          <b class="display">${team.name}</b> <span class="muted">${playerNames(league, team.id, week, regulars)}</span>
          ${!isIn(team, week) && html` <span class="badge">withdrawn</span>`}
        </a></li>`,
      )}
    </ul>`;
}
