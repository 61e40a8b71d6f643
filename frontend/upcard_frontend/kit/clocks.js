import { html } from "../client/html.js";
import { countdown } from "../league/times.js";

/** @import { ClockFace } from "../league/clock-face.js" */

const LAST_MINUTES = 5 * 60;

/**
 * The room's clock, and any other that still decides a game. Each page styles them.
 * @param {{main: ClockFace | null, others: ClockFace[], round: number | null}} props `round` is the room's
 */
export function Clocks({ main, others, round }) {
  const needsNaming = main?.round !== round || others.some((face) => face.round !== round);
  return html`${main && large(main, needsNaming && main.phase !== "break")}
    ${others.length > 0 && html`<ul class="other-clocks" aria-label="Other clocks">${others.map(small)}</ul>`}`;
}

/** @param {ClockFace} face @param {boolean} named */
function large({ phase, label, seconds, whose }, named) {
  const late = phase === "running" && seconds <= LAST_MINUTES;
  return html`<div class="room-clock ${phase} ${late ? "late" : ""}" role="timer">
    <span class="eyebrow">${named && html`<b class="room-clock-name">${whose} </b>`}${label}</span> <span class="numeral">${countdown(seconds)}</span>
  </div>`;
}

/** @param {ClockFace} face */
const small = ({ phase, label, seconds, whose }) => html`<li class=${phase}>
  ${whose}${phase === "paused" && ", paused"} <b class="numeral">${phase === "time" ? label : countdown(seconds)}</b>
</li>`;
