import { html } from "../client/html.js";
import { counted } from "../league/figures.js";
import { papers, pips } from "./paper.js";

/** @import { League } from "../client/shapes.js" */

const SCORECARDS_A_SHEET = 4;
// The longest game to ten is 10–9, a point at a time.
const HANDS = Array.from({ length: 19 }, (_, place) => place + 1);

/** @param {{league: League}} props */
export function Scorecards({ league }) {
  const { target, game_minutes: minutes } = league.rules;
  const clock = minutes === null ? "" : `, or the leader after ${counted(minutes, "minute")}`;
  const team = () => html`<tr><th scope="row">Team</th>${HANDS.map(() => html`<td />`)}<td /></tr>`;
  const scorecard = () => html`<section class="scorecard">
    <div class="scorecard-head">
      ${pips()}<h2 class="grow truncate">${league.name}</h2>
      ${["Week", "Game", "Table"].map((blank) => html`<span class="blank">${blank}</span>`)}
    </div>
    <table>
      <thead><tr><th scope="col">Hand</th>${HANDS.map((hand) => html`<th scope="col">${hand}</th>`)}<th scope="col">Final</th></tr></thead>
      <tbody>${team()}${team()}</tbody>
    </table>
    <p>First to ${target}${clock}. After each hand, write the scoring team’s new total. Give the final score to the organizer.</p>
  </section>`;
  return papers("scorecards", [Array.from({ length: SCORECARDS_A_SHEET }, scorecard)]);
}
