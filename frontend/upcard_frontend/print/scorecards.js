import { html } from "../client/html.js";
import { evenly } from "../league/evenly.js";
import { counted } from "../league/figures.js";
import { entrantWords, isSingleNight, rotates } from "../league/format.js";
import { papers, pips } from "./paper.js";

/** @import { League, Rules } from "../client/shapes.js" */

const MOST_HANDS_A_ROW = 21;
const SHEET_MM = 250;
const WORDS_MM = 28;
const ROW_MM = 34;
const MOST_ROWS = Math.floor((SHEET_MM - WORDS_MM) / ROW_MM);

/** A game to ten is longest at 10–9, a point at a time. A tie may take one hand more. @param {Rules} rules */
function longestGame({ hands_per_game: hands, target, ties }) {
  if (!hands) return 2 * target - 1;
  return ties === "stand" ? hands : hands + 1;
}

/** The numbers of a game's hands, shared evenly among the rows that they need. @param {Rules} rules */
function handRows(rules) {
  const hands = Math.min(longestGame(rules), MOST_HANDS_A_ROW * MOST_ROWS);
  return evenly(
    Array.from({ length: hands }, (_, place) => place + 1),
    MOST_HANDS_A_ROW,
  );
}

/** @param {Rules} rules */
function instructions(rules) {
  const { hands_per_game: hands, target, game_minutes: minutes } = rules;
  const clock = minutes === null ? "" : `, or the leader after ${counted(minutes, "minute")}`;
  const end = hands ? `Most points in ${counted(hands, "hand")}` : `First to ${target}`;
  const loners = rules.side_prizes.some((side) => side.for === "most_loners")
    ? " Note who made each loner."
    : "";
  return `${end}${clock}. After each hand, write the scoring ${entrantWords(rules).side}’s new total.${loners} Give the final score to the organizer.`;
}

/** @param {{league: League}} props */
export function Scorecards({ league: { name, rules } }) {
  const rows = handRows(rules);
  const toASheet = Math.floor(SHEET_MM / (WORDS_MM + ROW_MM * rows.length));
  const blanks = isSingleNight(rules) ? ["Game", "Table"] : ["Week", "Game", "Table"];

  /** @param {number[]} hands @param {number} place */
  function row(hands, place) {
    const isLast = place === rows.length - 1;
    const heading = (/** @type {number} */ hand) =>
      hand > (rules.hands_per_game ?? hand) ? "If tied" : hand;
    const side = () =>
      html`<tr><th scope="row">${rotates(rules) ? "Partners" : "Team"}</th>${hands.map(() => html`<td />`)}${isLast && html`<td class="final" />`}</tr>`;
    return html`<table>
      <thead><tr><th scope="col">Hand</th>${hands.map((hand) => html`<th scope="col">${heading(hand)}</th>`)}${isLast && html`<th scope="col" class="final">Final</th>`}</tr></thead>
      <tbody>${side()}${side()}</tbody>
    </table>`;
  }

  const scorecard =
    () => html`<section class="scorecard" style=${{ height: `${Math.floor(SHEET_MM / toASheet)}mm` }}>
    <div class="scorecard-head">
      ${pips()}<h2 class="grow" style=${{ "--letters": name.length }}>${name}</h2>
      ${blanks.map((blank) => html`<span class="blank">${blank}</span>`)}
    </div>
    ${rows.map(row)}
    <p>${instructions(rules)}</p>
  </section>`;
  return papers("scorecards", [Array.from({ length: toASheet }, scorecard)]);
}
