import { html } from "../client/html.js";
import { countdown } from "../league/times.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { later } from "./later.js";
import { startOwnClock } from "./phone/scoring.js";

/** @import { GameAtTable } from "./phone/shapes.js" */

const WARNING = 300;

const bell = later(() => import("../kit/ring.js"));

/** Rings once at five minutes, and three times at time. @param {{table: GameAtTable}} props */
export function GameClock({ table }) {
  const { rules, stage } = table;
  const left = stage.secondsLeft;
  const isOver = stage.phase === "over";
  const ring = bell()?.ring;
  const before = useRef(left);
  useEffect(() => {
    const passes = (/** @type {number} */ mark) =>
      left !== null && left <= mark && (before.current ?? 0) > mark;
    if (!isOver && (passes(WARNING) || passes(0))) ring?.(passes(0) ? 3 : 1);
    before.current = left;
  }, [left]);

  if (isOver) return html`<p class="clock word">Over</p>`;
  if (left === null) {
    if (stage.paused) return html`<p class="clock word">Paused</p>`;
    return rules.game_minutes === null
      ? null
      : html`<button class="button clock-start" onClick=${() => startOwnClock(table)}>Start clock</button>`;
  }
  return html`<p class="clock numeral ${left <= 0 ? "up" : left <= WARNING ? "low" : ""}" role="timer">
    ${left > 0 ? countdown(left) : "Time"}${stage.paused && html`<small>Paused</small>`}
  </p>`;
}
