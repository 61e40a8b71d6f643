import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { ordinal } from "../../league/figures.js";

/** @typedef {import("../../client/shapes.js").Rules["side_prizes"][number]} SidePrize */

/** @type {[SidePrize["for"], string][]} */
const FEATS = [
  ["last", "Last place"],
  ["most_loners", "Most loners"],
  ["high_game", "High game"],
];

/** A field for each side prize. Naming one for the lowest place offers the next. @param {import("./rule-controls.js").Editing} editing */
export function SidePrizes({ rules: { side_prizes: prizes }, onChange }) {
  const lowest = Math.max(2, ...prizes.map(({ place }) => place ?? 0));
  const places = Array.from({ length: lowest }, (_, index) => index + 2);

  /** @param {string} label @param {Omit<SidePrize, "prize">} won */
  function field(label, won) {
    const given = prizes.find((each) => each.for === won.for && each.place === won.place);
    const others = prizes.filter((each) => each !== given);
    const onInput = (/** @type {string} */ prize) =>
      onChange({ side_prizes: prize ? [...others, { ...won, prize }] : others });
    return h(Field, { key: label, label, value: given?.prize ?? "", onInput });
  }

  return html`<div class="card stack">
    <h3>Side prizes</h3>
    <div class="setup-basics">
      ${places.map((place) => field(`${ordinal(place)} place`, { for: "place", place }))}
      ${FEATS.map(([feat, label]) => field(label, { for: feat }))}
    </div>
  </div>`;
}
