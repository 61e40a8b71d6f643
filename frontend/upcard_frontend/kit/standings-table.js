import { html } from "../client/html.js";
import { record, signed } from "../league/figures.js";
import { entrantWords } from "../league/format.js";
import { markOn } from "../league/teams.js";
import { USUAL_RULES } from "../league/usual-rules.js";
import { useState } from "../vendor/hooks.js";

/** @import { Row, Rules } from "../client/shapes.js" */
/** @typedef {{heading: unknown, cell: (row: any) => unknown}} Column */

/** @param {string} short @param {string} spoken */
const abbreviated = (short, spoken) =>
  html`<span aria-hidden="true">${short}</span><span class="visually-hidden">${spoken}</span>`;

/** @param {Row} row */
const rank = (row) => (row.tied ? abbreviated(`=${row.rank}`, `tied ${row.rank}`) : row.rank);

/**
 * A night's or a season's standings. Why a tie was broken is told where something hangs on it, and elsewhere on request.
 * @param {{rows: Row[], rules?: Rules, caption?: string, winner?: number | null | undefined, reasons?: boolean,
 *   link?: (team: number) => string, label?: (name: string) => unknown, columns?: Column[]}} props
 *   `winner` is the team to pick out; `label` sets a name; `columns` follow the usual ones
 */
export function StandingsTable({
  rows,
  rules = USUAL_RULES,
  caption = "Standings",
  winner,
  reasons = true,
  link,
  label = String,
  columns = [],
}) {
  const [asked, setAsked] = useState(false);
  const hasMoreReasons = reasons && rows.some((row) => row.tie_break && !row.tie_break_matters);
  const withTies = rules.ties === "stand" || rows.some((row) => row.ties);
  const withLoners = rules.side_prizes.some((side) => side.for === "most_loners");
  const leads = (/** @type {Rules["rank_by"]} */ figure) =>
    rules.rank_by === figure ? "standings-lead" : "";
  return html`<div class="scroller" role="group" aria-label=${caption} tabindex="0">
    <table class="data-table standings ${withLoners ? "crowded" : ""}">
      <caption class="visually-hidden">${caption}</caption>
      <thead><tr>
        <th scope="col" class="standings-rank">${abbreviated("#", "Rank")}</th>
        <th scope="col">${entrantWords(rules).One}</th>
        <th scope="col" class="number">${withTies ? abbreviated("W–L–T", "Wins, losses and ties") : abbreviated("W–L", "Wins and losses")}</th>
        <th scope="col" class="number">${abbreviated("Pts", "Points scored")}</th>
        <th scope="col" class="number">${abbreviated("+/−", "Plus/minus")}</th>
        ${withLoners && html`<th scope="col" class="number">${abbreviated("Lon", "Loners")}</th>`}
        ${columns.map(({ heading }) => html`<th scope="col" class="number standings-extra">${heading}</th>`)}
      </tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`<tr key=${row.team} class=${row.team === winner ? "leader" : ""}>
            <td class="standings-rank"><span>${rank(row)}</span></td>
            <th scope="row" class="standings-team ${markOn(row) && "marked"}">
              ${link ? html`<a href=${link(row.team)}>${label(row.name)}</a>` : label(row.name)}
              ${markOn(row) && html` <span class="badge">${markOn(row)}</span>`}
              ${reasons && (asked || row.tie_break_matters) && row.tie_break && html`<small>${row.tie_break}</small>`}
            </th>
            <td class="number ${leads("wins")}">${record(row)}${withTies && !row.ties && "–0"}</td>
            <td class="number ${leads("points")}">${row.points_for}</td>
            <td class="number">${signed(row.plus_minus)}</td>
            ${withLoners && html`<td class="number">${row.loners}</td>`}
            ${columns.map(({ cell }) => html`<td class="number standings-extra">${cell(row)}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>
  ${hasMoreReasons && html`<button type="button" class="button small quiet standings-why" onClick=${() => setAsked(!asked)}>${asked ? "Hide" : "Show"} tie-breaks</button>`}`;
}
