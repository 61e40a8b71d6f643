import { h } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";

/** @import { TeamId } from "../../client/shapes.js" */

/**
 * One of `teams`, and the field that picks it. A pick that stops being on offer is dropped.
 * @param {string} label @param {TeamId[]} teams @param {(team: TeamId) => string} name
 * @param {TeamId | null} [atFirst]
 */
export function useTeamPick(label, teams, name, atFirst) {
  const [picked, onInput] = useState(String(atFirst));
  const team = teams.length === 1 ? teams[0] : teams.find((id) => String(id) === picked);
  const named = teams
    .map((id) => ({ value: id, label: name(id) }))
    .sort((x, y) => x.label.localeCompare(y.label));
  const options = [{ value: "", label: "Choose a team…" }, ...named];
  return { team, field: h(Field, { label, options, value: team ?? "", onInput, required: true }) };
}
