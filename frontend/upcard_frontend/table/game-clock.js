import { html } from "../client/html.js";
import { recall } from "../client/remembered.js";
import { countdown } from "../league/times.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { startOwnClock } from "./phone/scoring.js";

/** @import { Table } from "./phone/shapes.js" */

const WARNING = 300;

/** @type {AudioContext | undefined} */
let audio;
// A browser allows sound only once it has been woken by a tap.
addEventListener("click", () =>
  setTimeout(() => {
    audio ??= globalThis.AudioContext && new AudioContext();
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }, 200),
);

/** @param {number} times */
function ring(times) {
  navigator.vibrate?.(Array(times * 2 - 1).fill(250));
  if (audio?.state !== "running" || recall("muted")) return;
  for (let beep = 0; beep < times; beep++) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 880 });
    tone.connect(audio.destination);
    tone.start(audio.currentTime + beep * 0.5);
    tone.stop(audio.currentTime + beep * 0.5 + 0.25);
  }
}

/** Rings once at five minutes, and three times at time. @param {{table: Table}} props */
export function GameClock({ table }) {
  const { rules, stage } = table;
  const left = stage.secondsLeft;
  const isOver = stage.phase === "over";
  const before = useRef(left);
  useEffect(() => {
    const passes = (/** @type {number} */ mark) =>
      left !== null && left <= mark && (before.current ?? 0) > mark;
    if (!isOver && (passes(WARNING) || passes(0))) ring(passes(0) ? 3 : 1);
    before.current = left;
  }, [left]);

  if (isOver) return html`<p class="clock word">Over</p>`;
  if (left === null) {
    if (stage.paused) return html`<p class="clock word">Paused</p>`;
    return rules.game_minutes === null
      ? null
      : html`<button class="button clock-start" onClick=${() => startOwnClock(table)}>Start clock</button>`;
  }
  return html`<p class="clock numeral ${left <= WARNING ? "low" : ""}" role="timer">
    ${left > 0 ? countdown(left) : "Time"}${stage.paused && html`<small>Paused</small>`}
  </p>`;
}
