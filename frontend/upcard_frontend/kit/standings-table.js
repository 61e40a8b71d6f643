import { html } from "../client/html.js";
import { record, signed } from "../league/figures.js";

/** @typedef {import("../client/shapes.js").Row} Row */
/** @typedef {{heading: unknown, cell: (row: any) => unknown}} Column */

/** @param {string} short @param {string} spoken */
const abbreviated = (short, spoken) =>
  html`<span aria-hidden="true">${short}</span><span class="visually-hidden">${spoken}</span>`;

/** @param {Row} row */
const rank = (row) => (row.tied ? abbreviated(`=${row.rank}`, `tied ${row.rank}`) : row.rank);

/**
 * A night's or a season's standings, with the reason wherever a tie was broken.
 * @param {{rows: Row[], caption?: string, winner?: number | null | undefined, reasons?: boolean,
 *   link?: (team: number) => string, label?: (name: string) => unknown, columns?: Column[]}} props
 *   `winner` is the team to pick out; `label` sets a name; `columns` follow the usual ones
 */
export function StandingsTable({
  rows,
  caption = "Standings",
  winner,
  reasons = true,
  link,
  label = String,
  columns = [],
}) {
  return html`<div class="scroller" role="group" aria-label=${caption} tabindex="0">
    <table class="data-table standings">
      <caption class="visually-hidden">${caption}</caption>
      <thead><tr>
        <th scope="col" class="standings-rank">${abbreviated("#", "Rank")}</th>
        <th scope="col">Team</th>
        <th scope="col" class="number">${abbreviated("W–L", "Wins and losses")}</th>
        <th scope="col" class="number">${abbreviated("Pts", "Points scored")}</th>
        <th scope="col" class="number">${abbreviated("+/−", "Plus/minus")}</th>
        ${columns.map(({ heading }) => html`<th scope="col" class="number standings-extra">${heading}</th>`)}
      </tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`<tr key=${row.team} class=${row.team === winner ? "leader" : ""}>
            <td class="standings-rank"><span>${rank(row)}</span></td>
            <th scope="row" class="standings-team ${row.eligible ? "" : "marked"}">
              ${link ? html`<a href=${link(row.team)}>${label(row.name)}</a>` : label(row.name)}
              ${row.eligible === false && html` <span class="badge">not eligible</span>`}
              ${reasons && row.tie_break && html`<small>${row.tie_break}</small>`}
            </th>
            <td class="number standings-record">${record(row)}</td>
            <td class="number">${row.points_for}</td>
            <td class="number">${signed(row.plus_minus)}</td>
            ${columns.map(({ cell }) => html`<td class="number standings-extra">${cell(row)}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
