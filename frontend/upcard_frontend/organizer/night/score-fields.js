import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";

/** @import { Side } from "../../client/shapes.js" */
/** @typedef {{a: string, b: string}} Typed */

/** @type {Typed} */
export const UNTYPED = { a: "", b: "" };

/** @param {import("../../client/shapes.js").Score} score @returns {Typed} */
export const typedAs = ({ a, b }) => ({ a: String(a), b: String(b) });

/** Null until both sides have points. @param {Typed} typed */
export const typedScore = ({ a, b }) => (a && b ? { a: Number(a), b: Number(b) } : null);

/** Null until it is a score on which a game can end. @param {Typed} typed */
export function finalScore(typed) {
  const score = typedScore(typed);
  return score?.a === score?.b ? null : score;
}

/** @param {{names: {a: string, b: string}, typed: Typed, onChange: (typed: Typed) => void}} props */
export function ScoreFields({ names, typed, onChange }) {
  /** @param {Side} side */
  const field = (side) =>
    h(Field, {
      label: names[side],
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: 99,
      required: true,
      class: "numeral",
      value: typed[side],
      onInput: (text) => onChange({ ...typed, [side]: text }),
      onFocus: (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select(),
    });
  const isTied = typedScore(typed) && !finalScore(typed);
  return html`<div class="score-fields">${field("a")}${field("b")}</div>
    ${isTied && html`<p class="muted small centered" role="status">A game never ends tied.</p>`}`;
}
