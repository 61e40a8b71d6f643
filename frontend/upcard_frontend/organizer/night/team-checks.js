import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { lineup, playersUnder } from "../../league/teams.js";

/** @import { Team, TeamId } from "../../client/shapes.js" */

/** A checkbox for each team that is here. @param {{teams: Team[], week: number, here: TeamId[], onChange: (here: TeamId[]) => void, beside?: (team: TeamId) => unknown}} props */
export function TeamChecks({ teams, week, here, onChange, beside }) {
  const everyone = teams.every(({ id }) => here.includes(id));
  const toggleAll = () => onChange(everyone ? [] : teams.map(({ id }) => id));

  /** @param {Team} team */
  function row(team) {
    const { id, name } = team;
    const check = h(Check, {
      label: name,
      hint: playersUnder(name, lineup(team, week)),
      checked: here.includes(id),
      onChange: (checked) => onChange(checked ? [...here, id] : here.filter((other) => other !== id)),
    });
    return html`<div class="team-check" key=${id}>${check}${beside?.(id)}</div>`;
  }

  return html`<div class="row spread">
      <strong role="status">${here.length} of ${teams.length} here</strong>
      <button type="button" class="button small" onClick=${toggleAll}>${everyone ? "Uncheck all" : "Check all"}</button>
    </div>
    <div class="team-checks">${teams.map(row)}</div>`;
}
