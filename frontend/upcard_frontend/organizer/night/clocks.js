// A round's clocks and their buttons, for the room's round and for any other that is still being played.

import { request } from "../../client/api.js";
import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { secondsLeft } from "../../league/clock-face.js";
import { countdown } from "../../league/times.js";
import { sendStep } from "../sending.js";
import { showSheet } from "../sheets.js";
import { AddTime } from "./clock-sheets.js";
import { useControls } from "./controls.js";
import { clocksOf, isInPlay, roomSeconds } from "./night.js";

/** @import { Round, Week } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** @param {Night} night @param {Round} round */
const clockPath = (night, round) => `${night.path}/rounds/${round.number}/clock`;

/** Start, pause and resume. The room is waiting, so they have no preview. @param {Night} night @param {Round} round @param {string} action */
export const runClock = (night, round, action) =>
  request("POST", clockPath(night, round), { body: { action } });

/** All but Start and Resume, which are the next step. @param {Night} night @param {Round} round @param {import("./controls.js").Controls} controls */
export function clockButtons(night, round, { button, write }) {
  const { week } = night;
  const now = tickingNow();
  const isPaused = round.clock?.paused;
  const isCounting = Boolean(roomSeconds(round, now));
  // A table's added time outlasts the room's.
  const mayEnd = isCounting || (round.clock && isInPlay(week, round, now));

  /** @param {string} action @param {import("../sending.js").Asking} question */
  const ifSure = (action, question) => () =>
    write(() => sendStep("POST", clockPath(night, round), { action }, question));
  const end = ifSure("end", {
    title: `${round.name}: end it now?`,
    saying: [
      "Time is up at every table. Leaders win, and tied tables play one more hand. To undo it, add time.",
    ],
    action: "End now",
    danger: true,
  });
  const reset = ifSure("reset", {
    title: "Reset the clock?",
    saying: ["For a clock started by mistake. The scores stay, and “We began earlier” puts it back."],
    action: "Reset",
  });

  return html`${isCounting && !isPaused && button("Pause", () => write(() => runClock(night, round, "pause")))}
    ${clocksOf(week, round).length > 0 && button("Add time", () => showSheet(AddTime, { night, round: round.number }))}
    ${isPaused && button("Reset", reset)}
    ${mayEnd && button("End now", end)}`;
}

/** @param {Week["clocks"][number]} clock */
function reading(clock) {
  const left = secondsLeft(clock, tickingNow());
  return html`<span class="numeral" role="timer">${left > 0 ? countdown(left) : "Time"}</span>`;
}

/** The tables that have a deadline of their own. @param {{week: Week, round: Round}} props */
export function TableClocks({ week, round }) {
  const clocks = clocksOf(week, round).filter(({ game }) => game !== null);
  if (!clocks.length) return null;
  return html`<ul class="table-clocks" aria-label="Tables with their own time">
    ${clocks.map((clock) => html`<li key=${clock.game}>Table ${clock.table} ${reading(clock)}</li>`)}
  </ul>`;
}

/** @param {{night: Night, round: Round}} props */
function OtherClock({ night, round }) {
  const controls = useControls(night);
  const room = clocksOf(night.week, round).find(({ game }) => game === null);
  const resume = () => controls.write(() => runClock(night, round, "resume"));
  return html`<section class="card baize night-step other-clock" aria-label="${round.name}’s clock">
      <div class="row">
        <h2 class="eyebrow">${round.name} · ${room?.paused ? "Paused" : "Not finished"}</h2>
        ${room && reading(room)}
      </div>
      ${h(TableClocks, { week: night.week, round })}
      <div class="row">${room?.paused && controls.button("Resume", resume)}${clockButtons(night, round, controls)}</div>
    </section>
    ${controls.problem}`;
}

/** Every round but the room's whose clock still decides a game. @param {{night: Night, current: Round | undefined}} props */
export function OtherClocks({ night, current }) {
  const { week } = night;
  return week.rounds
    .filter((round) => round.number !== current?.number && clocksOf(week, round).length > 0)
    .map((round) => h(OtherClock, { key: round.number, night, round }));
}
