import { h, html } from "../client/html.js";
import { Field } from "../kit/field.js";
import { hasPlayed, signed } from "../league/figures.js";
import { entrantWords } from "../league/format.js";
import { useState } from "../vendor/hooks.js";

/** @import { Rules, SeasonRow, TeamWeek } from "../client/shapes.js" */

const PLOT = { left: 30, right: 350, top: 10, bottom: 190 };
const LEADERS = 3;

/** What the race is run in, by what the league ranks by. */
const MEASURES = {
  wins: {
    name: "Wins less losses",
    of: (/** @type {TeamWeek} */ week) => week.wins - week.losses,
    write: signed,
  },
  points: { name: "Points", of: (/** @type {TeamWeek} */ week) => week.points_for, write: String },
};

/** 0, then the total after each week. @param {SeasonRow} row @param {number[]} weeks @param {(week: TeamWeek) => number} of */
const course = (row, weeks, of) =>
  [0, ...weeks].map((upTo) =>
    row.weeks
      .filter(({ week, dropped }) => week <= upTo && !dropped)
      .reduce((sum, week) => sum + of(week), 0),
  );

/** The season's race, with the leaders and one chosen team picked out. @param {{rows: SeasonRow[], rules: Rules}} props */
export function Race({ rows, rules }) {
  const measure = MEASURES[rules.rank_by];
  const words = entrantWords(rules);
  const [followed, setFollowed] = useState("");
  const played = rows.flatMap((row) => row.weeks.filter(hasPlayed));
  const weeks = [...new Set(played.map(({ week }) => week))].sort((x, y) => x - y);
  const lines = rows.map((row, place) => {
    const pen = String(row.team) === followed ? "followed" : place < LEADERS ? `pen-${place + 1}` : "";
    return { row, pen, figures: course(row, weeks, measure.of) };
  });
  const picked = lines.filter(({ pen }) => pen);
  const figures = lines.flatMap((line) => line.figures);
  const [low, high] = [Math.min(...figures), Math.max(1, ...figures)];
  const x = (/** @type {number} */ step) => PLOT.left + ((PLOT.right - PLOT.left) * step) / weeks.length;
  const y = (/** @type {number} */ figure) =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (high - figure)) / (high - low);
  const labelEvery = Math.ceil(weeks.length / 8);

  return html`<section class="card stack tight">
    <h3>The race</h3>
    <p class="muted small">${measure.name}, week by week.</p>
    <div class="race">
      <svg class="chart" viewBox="0 0 368 212" role="img" aria-label="The season’s race. Its figures follow as a table.">
        ${[...new Set([low, 0, high])].map(
          (figure) => html`<path class="chart-rule" d="M${PLOT.left} ${y(figure)}H${PLOT.right}" />
            <text x=${PLOT.left - 6} y=${y(figure) + 4} text-anchor="end">${measure.write(figure)}</text>`,
        )}
        ${weeks.map((week, step) => step % labelEvery === 0 && html`<text x=${x(step + 1)} y="207" text-anchor="middle">Wk ${week}</text>`)}
        ${[...lines.filter(({ pen }) => !pen), ...[...picked].reverse()].map(
          ({ row, pen, figures }) =>
            html`<polyline key=${row.team} class="chart-line ${pen}" points=${figures.map((figure, step) => `${x(step)},${y(figure)}`).join(" ")} />`,
        )}
      </svg>
      <div class="stack">
        <ul class="chart-key">${picked.map(({ row, pen }) => html`<li>${swatch(pen)}${row.name}</li>`)}</ul>
        ${h(Field, {
          label: `Follow a ${words.one}`,
          value: followed,
          onInput: setFollowed,
          options: [
            { value: "", label: "Just the leaders" },
            ...rows.map((row) => ({ value: row.team, label: row.name })),
          ],
        })}
      </div>
    </div>
    <details>
      <summary>The race in figures</summary>
      <div class="scroller" role="group" aria-label="The race in figures" tabindex="0"><table class="data-table">
        <thead><tr><th scope="col">${words.One}</th>${weeks.map((week) => html`<th scope="col" class="number">Wk ${week}</th>`)}</tr></thead>
        <tbody>${lines.map(({ row, figures }) => html`<tr><th scope="row">${row.name}</th>${figures.slice(1).map((figure) => html`<td class="number">${measure.write(figure)}</td>`)}</tr>`)}</tbody>
      </table></div>
    </details>
  </section>`;
}

/** A length of a chart's line, for its key. @param {string} pen */
export const swatch = (pen) =>
  html`<svg class="chart-swatch" viewBox="0 0 28 10" aria-hidden="true"><path class="chart-line ${pen}" d="M2 5h24" /></svg>`;
