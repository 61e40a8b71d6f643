import { h, html } from "../../client/html.js";
import { Check, Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";

/** @import { Rules } from "../../client/shapes.js" */
/** @import { Answer, Asked, Question, RuleField } from "./rule-list.js" */
/** @typedef {{rules: Rules, faults: Record<string, string[]>, onChange: (changed: Partial<Rules>) => void}} Editing */

/** @type {Answer} */
const OTHER = { label: "Other", sets: {} };

/** A control for each of `asked` that applies to these rules. @param {Asked} asked @param {Editing} editing */
export const controls = (asked, editing) =>
  asked
    .filter(({ when }) => when?.(editing.rules) ?? true)
    .map((each) =>
      "legend" in each
        ? h(RuleQuestion, { key: each.legend, question: each, editing })
        : ruleField(each, editing),
    );

/** @param {Rules} rules @param {Partial<Rules>} sets */
const holds = (rules, sets) =>
  Object.entries(sets).every(([key, value]) => rules[/** @type {keyof Rules} */ (key)] === value);

/** @param {{question: Question, editing: Editing}} props */
function RuleQuestion({ question: { legend, hint, answers, otherwise }, editing }) {
  const held = answers.find(({ sets }) => holds(editing.rules, sets));
  // It stays chosen while a number is typed, though "4" on the way to "40" is a usual answer.
  const [other, setOther] = useState(!held);
  const value = other || !held ? OTHER : held;
  const options = [...answers, ...(otherwise ? [OTHER] : [])].map((answer) => ({ ...answer, value: answer }));

  /** @param {Answer} answer */
  function onChange(answer) {
    setOther(answer === OTHER);
    editing.onChange(answer.sets);
  }
  return html`<div class="stack tight">
    ${h(Choices, { legend, hint, options, value, onChange })}${value === OTHER && controls(otherwise ?? [], editing)}
  </div>`;
}

/** @param {RuleField} field @param {Editing} editing */
function ruleField({ key, label, hint = "", least = 0, optional = false }, { rules, faults, onChange }) {
  const value = rules[key];
  /** @param {unknown} changed */
  const set = (changed) => onChange({ [key]: changed });
  const shown = { key, label, hint, error: faults[key]?.join(" ") };
  if (typeof value === "boolean") return h(Check, { ...shown, checked: value, onChange: set });
  if (typeof value === "string") return h(Field, { ...shown, value, onInput: set, rows: 2 });
  const field = h(Field, {
    ...shown,
    type: "number",
    inputmode: "numeric",
    min: least,
    required: !optional,
    value: String(value ?? ""),
    onInput: (text) => set(text === "" ? null : Number(text)),
  });
  return html`<div class="rule-number" key=${key}>${field}</div>`;
}
