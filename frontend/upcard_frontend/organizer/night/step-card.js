import { request } from "../../client/api.js";
import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { counted } from "../../league/figures.js";
import { countdown, secondsUntil } from "../../league/times.js";
import { tonight } from "../../league/tonight.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { RunningTimer } from "../offline/timer.js";
import { useWriting } from "../requests.js";
import { CheckIn } from "./check-in.js";
import { AddTime, BeganEarlier } from "./clock-sheets.js";
import { nextStep } from "./next-step.js";
import { isInPlay, roundName, secondsLeft, unfinished } from "./night.js";
import { RealCards } from "./real-cards.js";

/** @import { Round } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** @type {Record<string, string>} */
const BEFORE_PLAY = {
  teams: "A night needs two teams or more.",
  seed: "Say who is here, and the season’s order does the rest.",
  "check-in": "Say which teams have come.",
  draw: "Upcard can draw, or you can use a real deck.",
};

/** @param {Round} round */
function progressOf(round) {
  const tables = round.games.length;
  if (!tables) return "Tables are picking their opponents";
  if (!round.clock && round.games.every(({ status }) => status === "waiting"))
    return `${counted(tables, "table")} ready`;
  return `${tables - unfinished(round).length} of ${counted(tables, "table")} finished`;
}

/** The big clock and the line under it. @param {Night} night @param {Round} round @param {number} now */
function face({ week }, round, now) {
  const left = secondsLeft(round, now);
  const progress = progressOf(round);
  const breakEndsAt = (round.clock ? round : week.rounds[round.number - 2])?.clock?.break_ends_at;
  const breakLeft = breakEndsAt ? secondsUntil(breakEndsAt, now) : 0;
  const isBreak = !left && breakLeft > 0 && breakLeft <= week.rules.break_minutes * 60;

  if (isBreak && !(left === 0 && round.number === week.rounds.length)) {
    return { figure: countdown(breakLeft), label: "Break", progress };
  }
  if (left === 0) return { figure: "Time", progress };
  if (left !== null) return { figure: countdown(left), label: round.clock?.paused ? "Paused" : "", progress };
  const before = week.rounds[round.number - 2];
  const leftBefore = before && unfinished(before).length > 0 && secondsLeft(before, now);
  if (leftBefore)
    return {
      figure: countdown(leftBefore),
      label: `${roundName(week, before.number)} is still on`,
      progress,
    };
  const { game_minutes } = week.rules;
  return { figure: game_minutes && isInPlay(week, round, now) ? countdown(game_minutes * 60) : "", progress };
}

/**
 * The room's clock, with one button for the next step.
 * @param {{night: Night, round: Round | null, leaveToTables: (round: number) => void, onClosing: () => void}} props
 */
export function StepCard({ night, round, leaveToTables, onClosing }) {
  const { live, league, week, path } = night;
  const { write, busy, problem } = useWriting(live);
  const [sheet, setSheet] = useState(/** @type {{kind: string, round: number} | null} */ (null));
  const [unclocked, skipClock] = useState(0);
  const now = tickingNow();
  const step = nextStep(night, round, now, unclocked === round?.number);
  const onClose = () => setSheet(null);

  /** @param {string} kind @param {number} [number] */
  const opens =
    (kind, number = step.round) =>
    () =>
      setSheet({ kind, round: number });
  /** @param {string} action */
  const clock = (action) => request("POST", `${path}/rounds/${round?.number}/clock`, { body: { action } });
  /** @param {string} label @param {() => unknown} act @param {string} [look] */
  function button(label, act, look = "small") {
    // The second half of a double tap would land on the following step.
    const onClick = (/** @type {MouseEvent} */ event) => !busy && event.detail < 2 && act();
    // Not `disabled`, which would take the keyboard's focus away between steps.
    return html`<button type="button" class="button ${look}" aria-disabled=${busy} onClick=${onClick}>${label}</button>`;
  }

  /** Beginning a week moves the whole room to it. @param {() => unknown} act */
  const ifTonight = (act) => async () => {
    const message = `Week ${tonight(league, now)} is not closed. Every phone and the TV board will move on to this one.`;
    const isAhead = week.number > tonight(league, now);
    if (!isAhead || (await confirm({ title: `Begin week ${week.number} now?`, message, action: "Begin it" })))
      act();
  };

  async function draw() {
    const question = {
      title: `Draw game ${step.round} now?`,
      message: "Tables are still playing, and can finish.",
      action: "Draw now",
    };
    return (
      (!step.early || (await confirm(question))) &&
      request("POST", `${path}/rounds/${step.round}/draw`, { body: {} })
    );
  }

  async function endNow() {
    const message = "Time is up at every table. Leaders win, and tied tables play one more hand.";
    return (
      (await confirm({ title: "End the game now?", message, action: "End now", danger: true })) &&
      clock("end")
    );
  }

  async function reset() {
    const message = "For a clock started by mistake. The scores stay.";
    return (await confirm({ title: "Reset the clock?", message, action: "Reset" })) && clock("reset");
  }

  const look = step.early ? "big" : "primary big";
  /** @param {string} label @param {string} screen */
  const link = (label, screen) =>
    html`<a class="button ${look}" href=${leagueLink(league.slug, screen)}>${label}</a>`;
  const next = {
    teams: () => link("Add teams", "teams"),
    seed: () => link("Seed the playoffs", "playoffs"),
    "check-in": () => button("Check in teams", ifTonight(opens("check-in")), look),
    draw: () => button(`Draw game ${step.round}`, () => write(draw), look),
    start: () => button("Start the clock", () => write(() => clock("start")), look),
    resume: () => button("Resume the clock", () => write(() => clock("resume")), look),
    wait: () => html`<p class="centered">The next round begins as these games finish.</p>`,
    close: () => button("Close the night", onClosing, look),
  }[step.kind]();

  const isRunning = round?.clock && secondsLeft(round, now) !== 0;
  const { figure, label, progress } = round ? face(night, round, now) : { progress: BEFORE_PLAY[step.kind] };
  const title = week.playoff ? roundName(week, step.round) : `Game ${round?.number} of ${week.rounds.length}`;

  return html`<section class="card baize night-step" aria-label="Next step">
      <h2 class="eyebrow">${round ? title : "Before play"}${label && ` · ${label}`}</h2>
      ${figure && html`<p class="numeral night-clock" role="timer">${figure}</p>`}
      <p class="muted">${progress}</p>
      ${next}
      <div class="row">
        ${step.kind === "draw" && !(step.early && isRunning) && button("Use real cards", opens("real-cards"))}
        ${step.kind === "start" && button("We began earlier", opens("began"))}
        ${step.kind === "start" && button("No clock", () => skipClock(step.round))}
        ${step.kind !== "start" && unclocked === round?.number && !round.clock && button("Use the clock", () => skipClock(0))}
        ${isRunning && !round.clock?.paused && button("Pause", () => write(() => clock("pause")))}
        ${round?.clock && unfinished(round).length > 0 && button("Add time", opens("add", round.number))}
        ${round?.clock?.paused && button("Reset", () => write(reset))}
        ${isRunning && button("End now", () => write(endNow))}
        ${!week.playoff && (round || week.checked_in) && button("Check in", opens("check-in"))}
      </div>
    </section>
    ${problem}
    ${h(RunningTimer, { night })}
    ${sheet?.kind === "check-in" && h(CheckIn, { night, onClose })}
    ${sheet?.kind === "real-cards" && h(RealCards, { night, round: sheet.round, leaveToTables, onClose })}
    ${sheet?.kind === "began" && h(BeganEarlier, { night, round: sheet.round, onClose })}
    ${sheet?.kind === "add" && h(AddTime, { night, round: sheet.round, onClose })}`;
}
