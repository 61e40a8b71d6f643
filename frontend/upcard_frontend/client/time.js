import { signal } from "../vendor/signals.js";
import { recall, remember } from "./remembered.js";

// A slower answer says too little about when the server read its clock.
const SLOWEST_USEFUL_ANSWER = 3000;

/** @type {number} */
let offset = recall("clock-offset") ?? 0;

/** The server's time in milliseconds, by this device's clock and its last measured offset. */
export const serverNow = () => Date.now() + offset;

/** `serverNow()`, ticking: whatever reads it is drawn again each second. */
export const second = signal(serverNow());

function tick() {
  second.value = serverNow();
}
setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);

/** @param {string} now the server's time @param {number} [roundTrip] how long its answer took, in milliseconds */
export function noteServerTime(now, roundTrip = 0) {
  const measured = Math.round(Date.parse(now) + roundTrip / 2 - Date.now());
  // Ignoring jitter keeps a countdown from stuttering.
  if (roundTrip <= SLOWEST_USEFUL_ANSWER && Math.abs(measured - offset) > 500) {
    offset = measured;
    remember("clock-offset", offset);
  }
  tick(); // or a clock that this answer starts would first read a second too long
}

/** Whole seconds left, never below 0. @param {string} deadline @param {number} now */
export const secondsUntil = (deadline, now) => Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000));

/** "12:40" @param {number} seconds */
export function countdown(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** "just now", "3 min ago" @param {string | number} then @param {number} now */
export function ago(then, now) {
  const minutes = Math.floor((now - new Date(then).getTime()) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 90) return `${minutes} min ago`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `${hours} hours ago` : `${Math.round(hours / 24)} days ago`;
}

/** "7:05 PM" @param {string | number} time @param {string} [timeZone] the league's; this device's by default */
export const timeOfDay = (time, timeZone) =>
  new Date(time).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit", timeZone });

/** "Mon, Jan 11" for "2027-01-11", whatever zone this device is in. @param {string} date */
export const dayName = (date) =>
  new Date(date).toLocaleDateString(undefined, {
    weekday: "short",
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });
