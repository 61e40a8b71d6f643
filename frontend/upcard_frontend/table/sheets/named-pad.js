import { h, html } from "../../client/html.js";
import { Pad } from "../pad.js";
import { MISDEAL } from "./unusual-results.js";

/** Keys in a sheet, where the scoreboard's names are out of sight. @param {Parameters<typeof Pad>[0]} props */
export function NamedPad({ table, results, onTap }) {
  return html`<div class="stack tight">
    <div class="pair">${table.sides.map((side) => html`<strong class="truncate centered">${table.teams[side].name}</strong>`)}</div>
    ${h(Pad, { table, results, onTap })}
    <button class="button" onClick=${() => onTap(MISDEAL)}>${table.rules.stick_the_dealer ? "Misdeal" : "Misdeal, or all passed"}</button>
  </div>`;
}
