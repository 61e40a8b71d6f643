import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { counted } from "../../league/figures.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "./form-sheet.js";
import { teamLines } from "./roster.js";

/** @import { ReadRow, Signups } from "../../client/shapes.js" */
/** @import { Corrections } from "./import.js" */
/** @typedef {(said: Corrections["rows"]) => void} OnCorrect */

/** What was understood and what was skipped. Any row opens to be corrected. @param {{preview: Signups, onCorrect: OnCorrect}} props */
export function ImportPreview({ preview: { rows }, onCorrect }) {
  const [editing, setEditing] = useState(/** @type {ReadRow | null} */ (null));
  const skipped = rows.filter((row) => row.why && !row.known);
  const known = rows.filter((row) => row.known);
  const teams = rows.filter((row) => !row.why && row.players.length === 2);
  const singles = rows.filter((row) => !row.why && row.players.length === 1);

  /** @param {ReadRow[]} some */
  const list = (some) => html`<ul class="list roster-rows">
    ${some.map(
      (row) => html`<li>
        <button type="button" class="roster-row" onClick=${() => setEditing(row)}>
          <span class="grow">${describe(row)}</span><span class="muted small">Row ${row.row}</span>
        </button>
      </li>`,
    )}
  </ul>`;

  /** @param {string} title @param {ReadRow[]} some */
  const group = (title, some) =>
    some.length > 0 &&
    html`<section class="card stack tight" aria-label=${title}><h2>${title}</h2>${list(some)}</section>`;

  const others = [
    group(counted(singles.length, "single"), singles),
    known.length > 0 &&
      html`<details class="card roster-fold" open=${known.length === rows.length}>
        <summary>${counted(known.length, "row")} already on the roster</summary>${list(known)}
      </details>`,
  ];

  return html`<p class="muted">Nothing has been added yet. Choose any row to correct it or leave it out.</p>
    ${group(`${counted(skipped.length, "row")} skipped`, skipped)}
    <div class="columns">
      ${group(counted(teams.length, "new team"), teams)}
      ${others.some(Boolean) && html`<div class="stack">${others}</div>`}
    </div>
    ${editing && h(RowSheet, { row: editing, onCorrect, onClose: () => setEditing(null) })}`;
}

/** @param {ReadRow} row */
function describe({ why, text, team, players }) {
  if (why) return html`<strong>${why}</strong><small class="roster-quote">${text}</small>`;
  if (players.length === 1) return html`<strong>${players[0]}</strong>`;
  return teamLines(team, players);
}

/** @param {{row: ReadRow, onCorrect: OnCorrect, onClose: () => void}} props */
function RowSheet({ row, onCorrect, onClose }) {
  const namedAfterPlayers = row.team === row.players.join(" & ");
  const [team, setTeam] = useState(namedAfterPlayers ? "" : row.team);
  const [first, setFirst] = useState(row.players[0] ?? "");
  const [second, setSecond] = useState(row.players[1] ?? "");
  const [leftOut, setLeftOut] = useState(false);
  async function save() {
    const players = leftOut ? [] : [first, second].filter((name) => name.trim());
    // Where each player has a row, the corrected one speaks for both.
    const others = row.rows.map((number) => [number, { team: "", players: [] }]);
    onCorrect({ ...Object.fromEntries(others), [row.row]: { team, players } });
  }

  return h(
    FormSheet,
    { title: `Row ${row.row}`, action: "Correct the row", save, onClose },
    html`<p class="muted small">${row.text}</p>`,
    !leftOut &&
      html`<div class="roster-pair">
          ${h(Field, { label: "Player", value: first, onInput: setFirst, required: true })}
          ${h(Field, { label: "Partner", value: second, onInput: setSecond })}
        </div>
        ${h(Field, { label: "Team name", value: team, onInput: setTeam })}`,
    !row.why && h(Check, { label: "Leave this row out", checked: leftOut, onChange: setLeftOut }),
  );
}
