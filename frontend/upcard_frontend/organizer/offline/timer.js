// A round's clock kept on this device alone, for when the room's cannot be reached.

import { serverNow, tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { recall, remember } from "../../client/remembered.js";
import { confirm } from "../../kit/confirm.js";
import { Notice } from "../../kit/notice.js";
import { countdown } from "../../league/times.js";
import { signal } from "../../vendor/signals.js";
import { roomSeconds } from "../night/night.js";
import { sendStep } from "../sending.js";
import { useWriting } from "../writing.js";

/** @import { Round } from "../../client/shapes.js" */
/** @import { Night } from "../night/night.js" */
/** @typedef {{league: string, week: number, round: number, endsAt: number, pausedAt: number | null}} Kept */

const MINUTE = 60_000;

const kept = signal(/** @type {Kept | null} */ (recall("timer")));

/** @param {Kept | null} timer */
function keep(timer) {
  kept.value = timer;
  remember("timer", timer);
}

/** @param {Night} night */
export const timerFor = ({ league, week }) =>
  kept.value?.league === league.slug && kept.value.week === week.number ? kept.value : null;

/** Negative once it has run out. @param {Kept} timer */
const secondsOn = (timer) => (timer.endsAt - (timer.pausedAt ?? tickingNow())) / 1000;

/**
 * Counts down a round: from the room's deadline as last heard, or else from when it is started here.
 * @param {{night: Night, round: Round}} props
 */
export function Timer({ night, round }) {
  const { league, week } = night;
  const { game_minutes, break_minutes } = week.rules;
  const own = timerFor(night);
  const timer = own?.round === round.number ? own : null;
  const room = round.clock;
  const roomLeft = roomSeconds(round, tickingNow());
  const left = timer ? secondsOn(timer) : roomLeft;
  const isUp = left !== null && left <= 0;
  if (game_minutes === null) return null;

  const isPaused = timer ? timer.pausedAt !== null : room?.paused;
  /** @param {number} seconds @param {boolean} [paused] */
  function set(seconds, paused = false) {
    const now = serverNow();
    keep({
      league: league.slug,
      week: week.number,
      round: round.number,
      endsAt: now + seconds * 1000,
      pausedAt: paused ? now : null,
    });
  }
  const restart = async () =>
    (await confirm({ title: "Start the timer again?", action: "Start again" })) && set(game_minutes * 60);
  const breakLeft = timer && isUp ? secondsOn(timer) + break_minutes * 60 : 0;

  return html`<div class="card baize night-step">
    <p class="eyebrow">${round.name} · ${timer || !room ? "This device’s timer" : "The room’s clock"}${isPaused && " · Paused"}</p>
    <p class="numeral night-clock" role="timer">${isUp ? "Time" : countdown(left ?? game_minutes * 60)}</p>
    ${breakLeft > 0 && html`<p class="muted">Break: ${countdown(breakLeft)}</p>`}
    ${left === null && html`<button type="button" class="button primary big" onClick=${() => set(game_minutes * 60)}>Start the timer</button>`}
    ${
      left !== null &&
      html`<div class="row">
        ${!isUp && html`<button type="button" class="button small" onClick=${() => set(left, !isPaused)}>${isPaused ? "Resume" : "Pause"}</button>`}
        <button type="button" class="button small" onClick=${() => set(Math.max(left, 0) + 60, isPaused)}>+1 min</button>
        <button type="button" class="button small" onClick=${restart}>Start again</button>
      </div>`
    }
    ${room && (timer || !isUp) && html`<p class="small" role="status">These buttons change only this device. The room’s clock ${room.paused ? "stays paused" : "runs on"} at the tables.</p>`}
  </div>`;
}

/** Back online, offers to hand a timer that is still going over to the room. @param {{night: Night}} props */
export function RunningTimer({ night }) {
  const { live, week, path } = night;
  const { write, busy, problem } = useWriting(live);
  const timer = timerFor(night);
  if (!timer || secondsOn(timer) <= 0) return null;
  const left = secondsOn(timer);
  const round = week.rounds[timer.round - 1];

  const handOver = () =>
    write(async () => {
      const played = Math.max(0, (week.rules.game_minutes ?? 0) * MINUTE - left * 1000);
      const body = { action: "start", at: new Date(serverNow() - played).toISOString() };
      if (await sendStep("POST", `${path}/rounds/${timer.round}/clock`, body)) keep(null);
    });

  return h(
    Notice,
    { title: `This device’s timer for game ${timer.round} is still going` },
    html`<div class="row">
      <span class="numeral" role="timer">${countdown(left)}</span>
      ${round && !round.clock && html`<button type="button" class="button small" disabled=${busy} onClick=${handOver}>Make it the room’s clock</button>`}
      <button type="button" class="button small quiet" onClick=${() => keep(null)}>Drop it</button>
    </div>${problem}`,
  );
}
