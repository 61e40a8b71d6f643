// The one clock, for countdowns and for stamping hands: this device's, corrected by every answer from the server.
//
// A "stretch" is a time through which the device's clock is known not to have jumped. Stamps made before the
// server has been heard in their stretch carry a doubt, which the next measurement settles.

import { signal } from "../vendor/signals.js";
import { randomId } from "./random-id.js";
import { recall, remember } from "./remembered.js";

/**
 * A time stamped while the clock had not been checked against the server's.
 * @typedef {{at: string, page: string, stretch: number, slept: number, corrected: number}} Doubt
 */

/** @typedef {{at: string, doubt: Doubt | null}} Stamp */

const JUMP = 3000;
const SLOWEST_USEFUL_ANSWER = 4000;
const UNSURE_BEYOND = 30_000;

const page = randomId();
// `corrected` is the sum of every error ever found, so two readings of it give the error found between them.
/** @type {{offset: number, corrected: number}} */
let { offset, corrected } = recall("card-clock") ?? { offset: recall("clock-offset") ?? 0, corrected: 0 };
let skew = Date.now() - performance.now();
let stretch = 0;
let slept = 0;
let measured = false;
let wasHidden = document.hidden;

const keep = () => remember("card-clock", { offset, corrected });

const ticks = signal(0);
const tick = () => ticks.value++;
setInterval(tick, 1000);

document.addEventListener("visibilitychange", () => {
  serverNow();
  wasHidden = document.hidden;
  tick();
});

/** The server's time in milliseconds, as near as this device can tell. */
export function serverNow() {
  const jump = Date.now() - performance.now() - skew;
  skew += jump;
  if (Math.abs(jump) > JUMP) {
    stretch += 1;
    measured = false;
    // performance.now() stops while a phone is locked, so a leap forward out of sight is taken as sleep.
    if (jump > 0 && wasHidden) slept += jump;
    else offset -= jump;
    keep();
  }
  return Math.round(Date.now() + offset);
}

/** `serverNow()`, and whatever calls this is drawn again each second. */
export function tickingNow() {
  void ticks.value;
  return serverNow();
}

/** Whether the clock has been checked against the server's since it could last have been changed. */
export function isMeasured() {
  serverNow();
  return measured;
}

/** @returns {Stamp} */
export function stamp() {
  const at = new Date(serverNow()).toISOString();
  return { at, doubt: measured ? null : { at, page, stretch, slept, corrected } };
}

/** Call as a request leaves, then give the result the server's time from its answer. */
export function startMeasuring() {
  const asked = { at: serverNow(), stretch, corrected };
  return (/** @type {string | null} */ serverTime) => {
    const roundTrip = serverNow() - asked.at - (corrected - asked.corrected);
    const error = Date.parse(serverTime ?? "") + roundTrip / 2 - serverNow();
    if (Number.isNaN(error) || stretch !== asked.stretch || roundTrip > SLOWEST_USEFUL_ANSWER) return;
    measured = true;
    // Within the round trip's own uncertainty, the clock is as right as this answer.
    if (Math.abs(error) <= roundTrip / 2 + 500) return;
    offset += error;
    corrected += error;
    keep();
    tick();
  };
}

/**
 * Once measured: the milliseconds to add to a doubted stamp, or null if nobody can know.
 * @param {Doubt} doubt
 */
export function errorOf(doubt) {
  const error = corrected - doubt.corrected;
  if (doubt.page === page && doubt.stretch === stretch) return Math.abs(error) > JUMP ? Math.round(error) : 0;
  // What was taken as sleep since the stamp may turn out to be the whole of the error.
  const explained = doubt.page === page && Math.abs(error + slept - doubt.slept) <= UNSURE_BEYOND;
  return explained || Math.abs(error) <= UNSURE_BEYOND ? 0 : null;
}
