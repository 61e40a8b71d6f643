import { html } from "../client/html.js";
import { clockFaces } from "../league/clock-face.js";
import { countdown } from "../league/times.js";

/** The room's clock, and under it any other that still decides a game. @param {{week: import("../client/shapes.js").Week, now: number}} props */
export function Clocks({ week, now }) {
  const { main, others } = clockFaces(week, now);
  const whose = main && main.round !== week.current_round && main.phase !== "break" ? `${main.whose} · ` : "";
  return html`<div class="week-clocks">
    ${main && html`<p class="week-clock" role="timer"><span class="eyebrow">${whose}${main.label}</span> <span class="numeral">${countdown(main.seconds)}</span></p>`}
    ${others.map(
      ({ whose, phase, label, seconds }) => html`<p class="other-clock small">
        ${whose}${phase === "paused" && ", paused"} <b class="numeral">${phase === "time" ? label : countdown(seconds)}</b>
      </p>`,
    )}
  </div>`;
}
