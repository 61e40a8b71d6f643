import { inOwnOrder, pickVersion } from "../../cards/adopt.js";
import { points, scoreLines } from "../../cards/score.js";
import { change } from "../../cards/store.js";
import { html } from "../../client/html.js";
import { describe, figures } from "../words.js";

/** @import { GameDetail, Line, Version } from "../../client/shapes.js" */
/** @import { Table } from "../shapes.js" */

/** The cards that disagree, side by side. One tap says which is right. @param {{table: Table, detail: GameDetail, onLater: () => void}} props */
export function Dispute({ table, detail, onLater }) {
  const { card, rules, stage, teams, sides } = table;
  // This phone's own card is shown as it stands, with any hands that have not reached the server.
  const own =
    card.lines.length || card.version ? [{ name: "This phone", lines: card.lines, version: null }] : [];
  const others = detail.versions
    .filter((version) => version.card !== card.id)
    .map((version, place, all) => ({
      name: all.length > 1 ? `Other phone ${place + 1}` : "The other phone",
      lines: inOwnOrder(card, detail, version.lines),
      version,
    }));
  const columns = [...own, ...others];

  const worth = (/** @type {Line | undefined} */ line) =>
    line && (line.kind === "score" ? `=${figures(table, line)}` : figures(table, points(line, rules)));
  const longest = Math.max(...columns.map(({ lines }) => lines.length));
  const rows = Array.from({ length: longest }, (_, place) => columns.map(({ lines }) => lines[place]));
  const firstDifference = rows.findIndex((row) => new Set(row.map(worth)).size > 1);

  /** @param {Version | null} version */
  const pick = (version) => change(card, (latest) => pickVersion(latest, detail, version, rules));

  return html`<section class="dispute" aria-label="Two phones disagree">
    <div role="alert">
      <h2>Which card is right?</h2>
      <p class="muted small truncate">${sides.map((side) => teams[side].name).join(" – ")}</p>
    </div>
    <div class="versions" tabindex="0" role="group" aria-label="The cards, hand by hand">
      <table>
        <thead><tr><th scope="col"><span class="visually-hidden">Hand</span></th>${columns.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>
          ${rows.map(
            (
              row,
              place,
            ) => html`<tr class=${place === firstDifference ? "differs" : ""} ref=${place === firstDifference ? reveal : null}>
              <th scope="row">${place + 1}${place === firstDifference && html`<span class="visually-hidden">, the first difference</span>`}</th>
              ${row.map((line) => html`<td>${line ? describe(table, line) : "No hand"}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <div class="verdicts">
      ${columns.map(
        ({ name, lines, version }) => html`<button class="key" onClick=${() => pick(version)}>
          <span class="numeral">${figures(table, scoreLines(lines, rules, stage.deadline).score)}</span> <span>${name} is right</span>
        </button>`,
      )}
    </div>
    <button class="button quiet" onClick=${onLater}>Settle it later</button>
  </section>`;
}

/** @param {HTMLElement | null} row */
function reveal(row) {
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
}
