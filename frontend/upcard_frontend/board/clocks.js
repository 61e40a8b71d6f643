import { html } from "../client/html.js";
import { clockFaces } from "../league/clock-face.js";
import { countdown } from "../league/times.js";
import { usePages } from "./paging.js";

/** @import { Week } from "../client/shapes.js" */
/** @import { ClockFace } from "../league/clock-face.js" */

const LAST_MINUTES = 5 * 60;
const OTHERS_A_PAGE = 3;

/** The room's clock, and beside it any other that still decides a game. @param {{week: Week, now: number}} props */
export function Clocks({ week, now }) {
  const { main, others } = clockFaces(week, now);
  const { shown } = usePages(others, OTHERS_A_PAGE);
  return html`${shown.length > 0 && html`<ul class="board-other-clocks" aria-label="Other clocks">${shown.map(other)}</ul>`}
    ${main && large(main, main.round !== week.current_round && main.phase !== "break")}`;
}

/** @param {ClockFace} face @param {boolean} named it is not the clock of the game in the heading */
function large({ phase, label, seconds, whose }, named) {
  const late = phase === "running" && seconds <= LAST_MINUTES;
  return html`<div class="board-clock ${phase} ${late ? "late" : ""}" role="timer">
    <span class="eyebrow">${named && html`<b class="board-clock-name">${whose} </b>`}${label}</span> <span class="numeral">${countdown(seconds)}</span>
  </div>`;
}

/** @param {ClockFace} face */
const other = ({ phase, label, seconds, whose }) => html`<li class=${phase}>
  ${whose}${phase === "paused" && ", paused"} <b class="numeral">${phase === "time" ? label : countdown(seconds)}</b>
</li>`;
