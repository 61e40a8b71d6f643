import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { counted } from "../../league/figures.js";
import { entrantsPerTable, entrantWords } from "../../league/format.js";
import { isIn } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { AddTeam } from "./add-team.js";
import { comingWeek, teamLines, useRoster } from "./roster.js";
import { Singles } from "./singles.js";

/** @import { Rules, Team } from "../../client/shapes.js" */

const SEARCH_FROM = 13;

/** @param {import("../shapes.js").ScreenProps} props */
export default function Teams({ slug, live }) {
  const { roster, league, state } = useRoster(live);
  const { rules } = league;
  const parts = [
    roster &&
      html`<div class="stack" key="adding">
      ${h(AddTeam, { league, live })}${roster.singles.length > 0 && h(Singles, { roster, league, live })}
    </div>`,
    h(TeamList, { key: "list", slug, rules, teams: league.teams, week: comingWeek(league) }),
  ];
  // Once play has begun, the list is wanted more than the form.
  if (league.weeks.some((week) => week.begun)) parts.reverse();

  return html`<div class="stack roster">
    <div class="row spread">
      <h1>${entrantWords(rules).Many}</h1>
      <a class="button" href=${leagueLink(slug, "teams/import")}>Import a list</a>
    </div>
    ${state}<div class="columns">${parts}</div>
  </div>`;
}

/** @param {{slug: string, rules: Rules, teams: Team[], week: number}} props */
function TeamList({ slug, rules, teams, week }) {
  const { one, many } = entrantWords(rules);
  const [sought, setSought] = useState("");
  const playing = teams.filter((team) => isIn(team, week)).length;
  const sittingOut = playing % entrantsPerTable(rules);
  const shown = teams
    .filter((team) => [team, ...team.players].some(({ name }) => plain(name).includes(plain(sought))))
    .sort((a, b) => Number(isIn(b, week)) - Number(isIn(a, week)) || a.name.localeCompare(b.name));

  return html`<section class="card stack tight" aria-labelledby="team-count">
    <h2 id="team-count">${teams.length ? counted(playing, one) : `No ${many} yet`}</h2>
    ${!teams.length && html`<p class="muted">Add them one by one, or import the sign-up sheet or the list from the group chat.</p>`}
    ${sittingOut > 0 && playing > sittingOut && html`<p class="muted small">With this many, ${counted(sittingOut, one)} will have a bye in each game.</p>`}
    ${teams.length >= SEARCH_FROM && h(Field, { label: "Find by name", type: "search", value: sought, onInput: setSought })}
    ${teams.length > 0 && !shown.length && html`<p class="muted" role="status">Nobody has that name.</p>`}
    ${shown.length > 0 && html`<ul class="list roster-rows">${shown.map((team) => teamRow(slug, team, week))}</ul>`}
  </section>`;
}

/** @param {string} slug @param {Team} team @param {number} week */
function teamRow(slug, team, week) {
  const players = team.players.map((player) => player.name);
  const substitutes = team.players.flatMap((player) =>
    player.substitutes.filter((each) => each.week === week),
  );
  return html`<li key=${team.id}>
    <a class="roster-row" href=${leagueLink(slug, `teams/${team.id}`)}>
      <span class="grow">
        ${teamLines(team.name, players)}
        ${substitutes.map(({ name }) => html`<small>${name} stands in for week ${week}</small>`)}
      </span>
      ${team.withdrawn_week !== null && html`<span class="badge">${isIn(team, week) ? `Out from week ${team.withdrawn_week}` : "Withdrawn"}</span>`}
    </a>
  </li>`;
}

/** @param {string} text */
const plain = (text) => text.trim().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
