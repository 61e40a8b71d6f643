import { h } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { entrantWords, rotates } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";

/** @import { TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/**
 * A field for each label, in which to pick different ones of `teams`. A pick that stops being on offer is dropped,
 * and the last one left picks itself.
 * @param {Night} night @param {string[]} labels @param {TeamId[]} teams @param {TeamId} [first]
 * @returns {{picked: TeamId[] | null, fields: unknown[]}} `picked` is null until all are
 */
export function useTeamPicks({ week, name }, labels, teams, first) {
  const [chosen, choose] = useState(/** @type {Record<number, TeamId | undefined>} */ ({ 0: first }));
  const kept = labels.map((_, place) => teams.find((id) => id === chosen[place]));
  const free = teams.filter((id) => !kept.includes(id));
  const picks = kept.map(
    (id, place) => id ?? (free.length === 1 && place === kept.indexOf(undefined) ? free[0] : undefined),
  );

  const fields = labels.map((label, place) => {
    const offered = teams
      .filter((id) => id === kept[place] || free.includes(id))
      .map((id) => ({ value: id, label: name(id) }))
      .sort((x, y) => x.label.localeCompare(y.label));
    const options = [{ value: "", label: `Choose a ${entrantWords(week.rules).one}…` }, ...offered];
    const onInput = (/** @type {string} */ id) => choose({ ...kept, [place]: Number(id) });
    return h(Field, { label, options, value: picks[place] ?? "", onInput, required: true });
  });
  return { picked: picks.includes(undefined) ? null : /** @type {TeamId[]} */ (picks), fields };
}

/** What to call each seat at a table, side by side. @param {Night} night */
export const seatLabels = ({ week }) =>
  rotates(week.rules) ? ["Player", "Partner", "Opponent", "Opponent’s partner"] : ["Team", "Opponent"];

/** A table of two teams, or of four players with partners next to each other. @param {TeamId[]} ids */
export const pairingOf = (ids) =>
  ids.length === 2
    ? { teams: { a: ids[0], b: ids[1] } }
    : { teams: { a: ids[0], b: ids[2] }, partners: { a: ids[1], b: ids[3] } };

/** The change of seats that makes such a table. @param {TeamId[]} ids */
export function pairUp(ids) {
  const { teams, partners } = pairingOf(ids);
  return { action: "pair", teams: [teams.a, teams.b], partners: partners && [partners.a, partners.b] };
}
