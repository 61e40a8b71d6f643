import { h, html } from "../client/html.js";
import { Bracket } from "../kit/bracket.js";
import { briefState } from "../league/game-state.js";
import { playoffTitle } from "../league/prizes.js";
import { isUnfinished, roomRound } from "../league/rounds.js";
import { teamName } from "../league/teams.js";
import { fitted } from "./fitted.js";
import { panel, usePages } from "./paging.js";
import { Tables } from "./tables.js";
import { Winner } from "./winner.js";

/** @import { League, Playoffs as Drawn, Week } from "../client/shapes.js" */

// Three rounds are eight teams, which is as much of a bracket as can be read from the far wall.
const ROUNDS_THAT_FIT = 3;
const WAITING_A_PAGE = 16;

/**
 * The tables, until few enough teams are left to show the bracket; and at last the champion.
 * @param {{league: League, week: Week, playoffs: Drawn, now: number, connected: boolean}} props
 */
export function Playoffs({ league, week, playoffs, now, connected }) {
  const { rounds } = playoffs;
  const state = briefState(week, now, connected);
  const bracket = (/** @type {number} */ last) =>
    h(Bracket, { playoffs: { rounds: rounds.slice(-last) }, teams: league.teams, label: fitted, state });

  const title = playoffTitle(league, playoffs);
  if (title) {
    return html`${h(Winner, { league, ...title })}${panel("board-bracket board-last-rounds", "How it ended", null, bracket(2))}`;
  }
  const round = roomRound(week);
  const isCrowded = week.rounds.slice(0, -ROUNDS_THAT_FIT).some(isUnfinished);
  if (!round || !isCrowded) return panel("wide board-bracket", "The bracket", null, bracket(ROUNDS_THAT_FIT));
  return html`${h(Tables, { league, week, round, now, connected })}${h(Waiting, { league, playoffs })}`;
}

/** The teams that are through to a round, and have no opponent in it yet. @param {{league: League, playoffs: Drawn}} props */
function Waiting({ league, playoffs }) {
  const names = playoffs.rounds
    .flatMap(({ matches }) => matches.filter(({ state }) => state === "waiting"))
    .flatMap(({ a, b }) => a ?? b ?? [])
    .map((team) => teamName(league, team))
    .sort((x, y) => x.localeCompare(y));
  const { shown, marker } = usePages(names, WAITING_A_PAGE);
  const list = html`<ul class="board-list">${shown.map((name) => html`<li key=${name}>${fitted(name)}</li>`)}</ul>`;
  return panel(
    "",
    "Waiting for an opponent",
    marker,
    names.length ? list : html`<p class="muted">Nobody yet.</p>`,
  );
}
