import { h, html } from "../client/html.js";
import { entrantWords } from "../league/format.js";
import { lineup, playersUnder, teamsIn } from "../league/teams.js";
import { useState } from "../vendor/hooks.js";
import { takeSeats } from "./phone/scoring.js";

/** @import { League, Team } from "../client/shapes.js" */
/** @import { Night, Turn } from "./phone/shapes.js" */

const SEARCH_ABOVE = 16;

/**
 * A key for each team that is in a week. A team with a note is less likely to be the one, and goes last.
 * @param {{league: League, week: number, except?: number[], onPick: (id: number) => void, noteOn?: (id: number) => string}} props
 */
export function TeamKeys({ league, week, except = [], onPick, noteOn = () => "" }) {
  const { one } = entrantWords(league.rules);
  const [search, setSearch] = useState("");
  const teams = teamsIn(league, week).filter(({ id }) => !except.includes(id));
  const together = (/** @type {Team} */ team) => lineup(team, week).join(" & ");
  const found = teams
    .filter((team) => `${team.name} ${together(team)}`.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((x, y) => Number(noteOn(x.id) > "") - Number(noteOn(y.id) > ""));
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    setSearch(event.currentTarget.value);
  return html`${teams.length > SEARCH_ABOVE && html`<input type="search" aria-label="Find a ${one}" placeholder="Find a ${one === "team" ? "team or a " : ""}player" onInput=${onInput} />`}
    <div class="team-keys">
      ${found.map(
        (
          team,
        ) => html`<button key=${team.id} class="key ${noteOn(team.id) && "unlikely"}" onClick=${() => onPick(team.id)}>
          <strong>${team.name}</strong> <small>${noteOn(team.id) || playersUnder(team.name, lineup(team, week))}</small>
        </button>`,
      )}
    </div>
    ${!found.length && html`<p class="muted">No such ${one} yet. The organizer can add one.</p>`}`;
}

/** Why someone is not likely to be at this table. @param {Night} night @param {Turn} turn */
export const unlikelihood =
  ({ week }, { round }) =>
  (/** @type {number} */ id) => {
    if (round?.byes.includes(id)) return "Has the bye";
    if (round?.present?.includes(id) && ![...round.unaccounted, ...round.absent].includes(id))
      return "Already playing";
    return week?.checked_in && !week.attendance.includes(id) ? "Not checked in" : "";
  };

/** Where the draw was made with real cards, the table says whom it drew. @param {{night: Night, turn: Turn}} props */
export function PickOpponent({ night, turn }) {
  const { league, team } = night;
  const pick = (/** @type {number | null} */ b) => takeSeats(night, turn.number, { teams: { a: team, b } });
  return html`<div class="between stack">
    <div>
      <h2>Who are you playing?</h2>
      <p class="muted small">Pick the team you drew. If the organizer is drawing, your game appears here by itself.</p>
    </div>
    <button class="button big" onClick=${() => pick(null)}>We drew the joker</button>
    ${h(TeamKeys, { league, week: night.number, except: [team], onPick: pick, noteOn: unlikelihood(night, turn) })}
  </div>`;
}
