// Every rule, as a field or a checkbox.

import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";

/** @import { Rules } from "../../client/shapes.js" */
/** @typedef {{key: keyof Rules, label: string, hint?: string, least?: number, optional?: boolean}} RuleField */
/** @typedef {{title: string, fields: RuleField[]}} RuleGroup */

/** @type {RuleGroup} */
export const PRIZES = {
  title: "Prizes",
  fields: [
    { key: "weekly_prize", label: "For the week’s winning team" },
    { key: "player_prize", label: "For each of its players, the week after" },
    { key: "league_prize", label: "The league’s prize", hint: "Leave any of them empty if there is none." },
  ],
};

/** @type {RuleGroup[]} */
export const RULE_GROUPS = [
  {
    title: "A hand",
    fields: [
      { key: "stick_the_dealer", label: "Stick the dealer", hint: "The dealer may not pass twice" },
      { key: "loner_euchred_points", label: "Points for euchring a loner" },
      { key: "shutout_euchre_points", label: "Points for defenders who take all five" },
      {
        key: "lone_defender_points",
        label: "Points for a euchre by a lone defender",
        hint: "Empty if nobody may defend alone.",
        optional: true,
      },
      { key: "renege_points", label: "Points for a renege" },
      { key: "renege_against_loner_points", label: "Points for a renege against a loner" },
    ],
  },
  {
    title: "A game",
    fields: [
      { key: "target", label: "Points to win", least: 1 },
      { key: "cap_points_at_target", label: "Count no more than that in the standings" },
      { key: "game_minutes", label: "Minutes a game", hint: "Empty for no clock.", least: 1, optional: true },
      { key: "break_minutes", label: "Minutes between games" },
      { key: "last_hand_seconds", label: "Seconds to enter the last hand after time" },
    ],
  },
  {
    title: "A night and the season",
    fields: [
      { key: "games_per_night", label: "Games a night", least: 1 },
      { key: "bye_points_for", label: "A bye’s points for" },
      { key: "bye_points_against", label: "A bye’s points against" },
      { key: "regular_weeks", label: "Regular weeks", least: 1 },
      { key: "playoffs", label: "A playoff night ends the season" },
    ],
  },
];

/** @param {{group: RuleGroup, rules: Rules, faults: Record<string, string[]>, onChange: (changed: Partial<Rules>) => void}} props */
export function RuleFields({ group, rules, faults, onChange }) {
  /** @param {RuleField} field */
  function control({ key, label, hint = "", least = 0, optional = false }) {
    const value = rules[key];
    /** @param {unknown} changed */
    const set = (changed) => onChange({ [key]: changed });
    const shown = { label, hint, error: faults[key]?.join(" ") };
    if (typeof value === "boolean") return h(Check, { label, hint, checked: value, onChange: set });
    if (typeof value === "string") return h(Field, { ...shown, value, onInput: set, rows: 2 });
    const number = { type: "number", inputmode: "numeric", min: least, required: !optional };
    const field = h(Field, {
      ...shown,
      ...number,
      value: typeof value === "number" ? value : "",
      onInput: (text) => set(text === "" ? null : Number(text)),
    });
    return html`<div class="rule-number">${field}</div>`;
  }

  return html`<section class="card stack rule-fields"><h2>${group.title}</h2>${group.fields.map(control)}</section>`;
}
