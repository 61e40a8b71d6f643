import { request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { isMovement } from "../../league/format.js";
import { roundName } from "../../league/rounds.js";

/** @import { Week } from "../../client/shapes.js" */

/** @param {Week} week */
function whatComesNext(week) {
  const { next_step: step, rules } = week;
  if (!step) {
    const isLast = week.current_round === week.rounds.length;
    return isLast
      ? "This is the last game. Closing the night is up to you."
      : "Get this game going, and Upcard takes it from there.";
  }
  const name = roundName(week, step.round);
  if (step.action === "start") return `${name}: its clock starts after the break.`;
  const waitsForAll = rules.game_minutes === null || isMovement(rules);
  return `${name} is drawn when every table has finished${waitsForAll ? "" : ", or at time"}.`;
}

/**
 * Lets Upcard draw each game and start its clock. One tap holds it.
 * @param {import("./night.js").Night} night @param {import("./controls.js").Controls} controls
 */
export function autopilot({ week, path }, { button, write }) {
  /** @param {boolean} on */
  const set = (on) => () => write(() => request("PUT", `${path}/autopilot`, { body: { on } }));
  const hasMoreToDo = (week.current_round ?? 0) < week.rounds.length;
  if (!week.autopilot) return hasMoreToDo && button("Let Upcard run the night", set(true), "small quiet");
  return html`<div class="autopilot">
    <p role="status"><strong>Upcard is running the night.</strong> ${whatComesNext(week)}</p>
    ${button("Hold", set(false))}
  </div>`;
}
