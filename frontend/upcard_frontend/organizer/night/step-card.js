import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { clockFaces } from "../../league/clock-face.js";
import { counted } from "../../league/figures.js";
import { drawsCards, entrantsPerTable, entrantWords, isSingleNight } from "../../league/format.js";
import { roundHeading } from "../../league/rounds.js";
import { countdown } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { sendStep } from "../sending.js";
import { showSheet } from "../sheets.js";
import { autopilot } from "./autopilot.js";
import { CheckIn } from "./check-in.js";
import { BeganEarlier } from "./clock-sheets.js";
import { clockButtons, runClock, TableClocks } from "./clocks.js";
import { Closing } from "./closing.js";
import { useControls } from "./controls.js";
import { WalkIn } from "./door.js";
import { nextStep } from "./next-step.js";
import { isInPlay, roomSeconds, unfinished } from "./night.js";
import { RealCards } from "./real-cards.js";

/** @import { Round, Rules, Week } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** @param {Rules} rules @returns {Record<string, string>} */
const beforePlay = (rules) => ({
  teams: `A night needs ${entrantsPerTable(rules)} ${entrantWords(rules).many} or more.`,
  seed: "Say who is here, and the season’s order does the rest.",
  "check-in": `Say which ${entrantWords(rules).many} have come.`,
  draw: `Upcard can draw, or you can ${drawsCards(rules) ? "use a real deck" : "seat people by hand"}.`,
});

/** @param {Round} round */
function progressOf(round) {
  const tables = round.games.length;
  if (!tables) return "Tables are picking their opponents";
  if (!round.clock && round.games.every(({ status }) => status === "waiting"))
    return `${counted(tables, "table")} ready`;
  return `${tables - unfinished(round).length} of ${counted(tables, "table")} finished`;
}

/**
 * The big clock. Until a round's own has started, it counts the break, or shows the full time.
 * @param {Week} week @param {Round} round @param {number} now @returns {{figure?: string, label?: string}}
 */
function face(week, round, now) {
  const { main } = clockFaces(week, now);
  if (main?.phase === "break") return { figure: countdown(main.seconds), label: main.label };
  const left = roomSeconds(round, now);
  if (left !== null)
    return { figure: left ? countdown(left) : "Time", label: round.clock?.paused ? "Paused" : "" };
  const minutes = week.rules.game_minutes;
  return minutes && isInPlay(week, round, now) ? { figure: countdown(minutes * 60) } : {};
}

/** Tables that have begun the round keep their seats. @param {Night} night @param {import("./next-step.js").Step} step */
function draw(night, { round, early }) {
  const saying = ["Tables are still playing, and can finish."];
  const asking = early ? { title: `Draw game ${round} now?`, saying, action: "Draw now" } : {};
  return sendStep("POST", `${night.path}/rounds/${round}/draw`, { around: true }, asking);
}

/**
 * The room's clock, with one button for the next step.
 * @param {{night: Night, round: Round | undefined, leftToTables: number, leaveToTables: (round: number) => void}} props
 */
export function StepCard({ night, round, leftToTables, leaveToTables }) {
  const { league, week } = night;
  const controls = useControls(night);
  const { button, write } = controls;
  const [unclocked, skipClock] = useState(0);
  const now = tickingNow();
  const choices = { unclocked: unclocked === round?.number, leftToTables: leftToTables === round?.number };
  const step = nextStep(week, round, now, choices);

  const { many } = entrantWords(week.rules);
  const checkIn = () => showSheet(CheckIn, { night });
  /** @param {string} action */
  const clock = (action) => () => write(() => runClock(night, week.rounds[step.round - 1], action));
  const look = step.early || week.next_step ? "big" : "primary big";
  /** @param {string} label @param {string} screen */
  const link = (label, screen) =>
    html`<a class="button ${look}" href=${leagueLink(league.slug, screen)}>${label}</a>`;
  const next = {
    // A single night's players are whoever walks in.
    teams: () =>
      isSingleNight(week.rules)
        ? button("Add a walk-in", () => showSheet(WalkIn, { night }), look)
        : link(`Add ${many}`, "teams"),
    seed: () => link("Seed the playoffs", "playoffs"),
    "check-in": () => button(`Check in ${many}`, checkIn, look),
    draw: () => button(`Draw game ${step.round}`, () => write(() => draw(night, step)), look),
    start: () => button("Start the clock", clock("start"), look),
    resume: () => button("Resume the clock", clock("resume"), look),
    wait: () =>
      html`<p class="centered">${week.playoff ? "The next games begin as these finish." : "The next seats depend on these results."}</p>`,
    close: () =>
      html`<button type="button" class="button ${look}" onClick=${() => showSheet(Closing, { night })}>Close the night</button>`,
  }[step.kind]();

  const { figure, label } = round ? face(week, round, now) : {};
  const mayUseCards = step.kind === "draw" && !(step.early && round?.clock);
  return html`<section class="card baize night-step" aria-label="Next step">
      <h2 class="eyebrow">${round ? roundHeading(week, round.number) : "Before play"}${label && ` · ${label}`}</h2>
      ${figure && html`<p class="numeral night-clock" role="timer">${figure}</p>`}
      ${round && h(TableClocks, { week, round })}
      <p class="muted">${round ? progressOf(round) : beforePlay(week.rules)[step.kind]}</p>
      ${next}
      <div class="row">
        ${mayUseCards && button(drawsCards(week.rules) ? "Use real cards" : "Seat by hand", () => showSheet(RealCards, { night, round: step.round, leaveToTables }))}
        ${step.kind === "start" && button("We began earlier", () => showSheet(BeganEarlier, { night, round: step.round }))}
        ${step.kind === "start" && !week.autopilot && button("No clock", () => skipClock(step.round))}
        ${choices.unclocked && !round?.clock && button("Use the clock", () => skipClock(0))}
        ${round && clockButtons(night, round, controls)}
        ${!week.playoff && (round || week.checked_in) && button("Check in", checkIn)}
      </div>
      ${round && autopilot(night, controls)}
    </section>
    ${controls.problem}`;
}
