import { html } from "../client/html.js";
import { points } from "../league/score.js";

/** @import { Line, Rules } from "../client/shapes.js" */

/** A line's points, by which to compare it: two phones may word one hand differently. @param {Line | undefined} line @param {Rules} rules */
function worth(line, rules) {
  if (!line) return "none";
  const { a, b } = line.kind === "score" ? line : points(line, rules);
  return `${line.kind === "score" ? "=" : "+"}${a},${b}`;
}

/** Scrolls the list to a row, and leaves the page where it is. @param {HTMLElement | null} row */
function reveal(row) {
  requestAnimationFrame(() => {
    const list = row?.closest(".versions");
    if (row && list) list.scrollTop = row.offsetTop - list.clientHeight / 2;
  });
}

/**
 * Scorecards that disagree, side by side, with the first differing hand marked.
 * @param {{columns: {name: string, lines: Line[]}[], rules: Rules, describe: (line: Line) => string}} props
 */
export function Versions({ columns, rules, describe }) {
  const longest = Math.max(0, ...columns.map(({ lines }) => lines.length));
  const rows = Array.from({ length: longest }, (_, place) => columns.map(({ lines }) => lines[place]));
  const firstDifference = rows.findIndex((row) => new Set(row.map((line) => worth(line, rules))).size > 1);

  /** @param {(Line | undefined)[]} row @param {number} place */
  function hand(row, place) {
    const differs = place === firstDifference;
    return html`<tr class=${differs ? "differs" : ""} ref=${differs ? reveal : null}>
      <th scope="row">${place + 1}${differs && html`<span class="visually-hidden">, the first difference</span>`}</th>
      ${row.map((line) => html`<td>${line ? describe(line) : "No hand"}</td>`)}
    </tr>`;
  }

  return html`<div class="versions" tabindex="0" role="group" aria-label="The scorecards, hand by hand">
    <table>
      <thead><tr>
        <th scope="col"><span class="visually-hidden">Hand</span></th>
        ${columns.map(({ name }) => html`<th scope="col">${name}</th>`)}
      </tr></thead>
      <tbody>${rows.map(hand)}</tbody>
    </table>
  </div>`;
}
