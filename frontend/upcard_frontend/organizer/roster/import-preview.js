import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { counted } from "../../league/figures.js";
import { entrantWords, rotates } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";
import { teamLines } from "./roster.js";

/** @import { ReadRow, Rules, SignupColumn, Signups } from "../../client/shapes.js" */
/** @typedef {{columns: Record<number, SignupColumn["meaning"]>, rows: Record<number, {team: string, players: string[], singles?: string[]}>, encoding?: string}} Corrections */
/** @typedef {(said: Corrections["rows"]) => void} OnCorrect */

/** What was understood and what was skipped. Any row opens to be corrected. @param {{preview: Signups, rules: Rules, onCorrect: OnCorrect}} props */
export function ImportPreview({ preview: { rows }, rules, onCorrect }) {
  const [editing, setEditing] = useState(/** @type {ReadRow | null} */ (null));
  const size = rotates(rules) ? 1 : 2;
  const skipped = rows.filter((row) => row.why && !row.known);
  const known = rows.filter((row) => row.known);
  const doubted = rows.filter((row) => row.doubt);
  const teams = rows.filter((row) => !row.why && row.players.length === size);
  const singles = rows.filter((row) => !row.why && row.players.length < size);

  /** @param {ReadRow[]} some @param {boolean} [remarks] says why, in place of who */
  const list = (some, remarks) => html`<ul class="list roster-rows">
    ${some.map(
      (row) => html`<li class="roster-read">
        <button type="button" class="roster-row" onClick=${() => setEditing(row)}>
          <span class="grow">${describe(row, remarks)}</span><span class="muted small">Row ${row.row}</span>
        </button>
        ${row.optional && html`<button type="button" class="button small" aria-label="Bring in ${row.players.join(" & ")}" onClick=${() => onCorrect(corrected(rows, row, row))}>Bring in</button>`}
      </li>`,
    )}
  </ul>`;

  /** @param {string} title @param {ReadRow[]} some @param {boolean} [remarks] */
  const group = (title, some, remarks) =>
    some.length > 0 &&
    html`<section class="card stack tight" aria-label=${title}><h2>${title}</h2>${list(some, remarks)}</section>`;

  const others = [
    group(counted(singles.length, "single"), singles),
    known.length > 0 &&
      html`<details class="card roster-fold" open=${known.length === rows.length}>
        <summary>${counted(known.length, "row")} already on the roster</summary>${list(known, true)}
      </details>`,
  ];

  return html`<p class="muted">Nothing has been added yet. Choose any row to correct it or leave it out.</p>
    ${group(`${counted(doubted.length, "row")} to look at`, doubted, true)}
    ${group(`${counted(skipped.length, "row")} skipped`, skipped, true)}
    <div class="columns">
      ${group(counted(teams.length, `new ${entrantWords(rules).one}`), teams)}
      ${others.some(Boolean) && html`<div class="stack">${others}</div>`}
    </div>
    ${editing && h(RowSheet, { row: editing, onSave: (said) => onCorrect(corrected(rows, editing, said)), onClose: () => setEditing(null) })}`;
}

/**
 * Where each player has a row, the corrected one speaks for both. Where one row has several singles, the others stay.
 * @param {ReadRow[]} rows @param {ReadRow} row @param {{team: string, players: string[]}} said @returns {Corrections["rows"]}
 */
function corrected(rows, row, { team, players }) {
  const emptied = row.rows.map((number) => [number, { team: "", players: [] }]);
  const singles = rows.filter((each) => each.row === row.row && each !== row).flatMap((each) => each.players);
  return { ...Object.fromEntries(emptied), [row.row]: { team, players, singles } };
}

/** @param {ReadRow} row @param {boolean} [remarks] */
function describe({ why, doubt, text, team, players }, remarks) {
  if (remarks) return html`<strong>${why ?? doubt}</strong><small class="roster-quote">${text}</small>`;
  if (players.length === 1) return html`<strong>${players[0]}</strong>`;
  return teamLines(team, players);
}

/** @param {{row: ReadRow, onSave: (said: {team: string, players: string[]}) => void, onClose: () => void}} props */
function RowSheet({ row, onSave, onClose }) {
  const namedAfterPlayers = row.team === row.players.join(" & ");
  const [team, setTeam] = useState(namedAfterPlayers ? "" : row.team);
  const [first, setFirst] = useState(row.players[0] ?? "");
  const [second, setSecond] = useState(row.players[1] ?? "");
  const [leftOut, setLeftOut] = useState(false);
  async function save() {
    onSave({ team, players: leftOut ? [] : [first, second].filter((name) => name.trim()) });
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
