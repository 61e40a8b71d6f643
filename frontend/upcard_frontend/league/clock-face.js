// What the night's clocks show. The server says which of them still decide a game.

import { roundName } from "./rounds.js";
import { secondsUntil } from "./times.js";

/** @import { Game, Week } from "../client/shapes.js" */

/**
 * @typedef {object} ClockFace
 * @property {number} round
 * @property {number | null} game null for the room's clock
 * @property {string} whose "Game 1", or "Game 1, table 3"
 * @property {"running" | "paused" | "break" | "time"} phase
 * @property {string} label
 * @property {number} seconds
 */

const LABELS = { running: "Time left", paused: "Paused", break: "Break", time: "Time" };

/** @param {{deadline: string | null, seconds_left: number | null}} clock one of `Week.clocks` @param {number} now */
export const secondsLeft = ({ deadline, seconds_left }, now) =>
  deadline ? secondsUntil(deadline, now) : (seconds_left ?? 0);

/** A game's own clock, where its time is not the room's. @param {Week} week @param {Game} game */
export const ownClock = (week, game) => week.clocks.find((clock) => clock.game === game.id);

/**
 * The one to show large, which is the room's latest, and the others that still decide a game.
 * Where the room's round has no clock, its tables' own are left to be shown beside their scores.
 * @param {Week} week @param {number} now @returns {{main: ClockFace | null, others: ClockFace[]}}
 */
export function clockFaces(week, now) {
  if (week.status !== "open" || week.bracket?.champion) return { main: null, others: [] };
  const main = mainFace(week, now);
  const others = week.clocks
    .filter(({ round, game }) =>
      game === null ? round !== main?.round : week.rounds[round - 1].clock || round !== week.current_round,
    )
    .map((clock) => faceOf(week, clock, now));
  return { main, others };
}

/**
 * Once the next round is drawn, the last one's clock stays for its games and its break.
 * @param {Week} week @param {number} now @returns {ClockFace | null}
 */
function mainFace(week, now) {
  // While Upcard runs the night, the break begins as the last table finishes, even with time on the clock.
  const step = week.next_step;
  if (step?.action === "start" && step.at) {
    const seconds = secondsUntil(step.at, now);
    return {
      round: step.round,
      game: null,
      whose: roundName(week, step.round),
      phase: "break",
      label: LABELS.break,
      seconds,
    };
  }
  const round = week.rounds.filter(({ clock }) => clock).pop();
  if (!round?.clock) return null;
  const { number, deadline } = round;
  const { paused, seconds_left, break_ends_at } = round.clock;
  const face = faceOf(week, { round: number, game: null, table: null, deadline, paused, seconds_left }, now);
  const rest = break_ends_at && number < week.rounds.length ? secondsUntil(break_ends_at, now) : 0;
  if (face.phase === "time" && rest > 0)
    return /** @type {ClockFace} */ ({ ...face, phase: "break", label: LABELS.break, seconds: rest });
  const decidesAGame = week.clocks.some((clock) => clock.round === number && clock.game === null);
  return number === week.current_round || decidesAGame ? face : null;
}

/** @param {Week} week @param {Week["clocks"][number]} clock @param {number} now @returns {ClockFace} */
function faceOf(week, clock, now) {
  const { round, game, table, paused } = clock;
  const seconds = secondsLeft(clock, now);
  const phase = paused ? "paused" : seconds > 0 ? "running" : "time";
  const whose = roundName(week, round) + (table === null ? "" : `, table ${table}`);
  return { round, game, whose, phase, label: LABELS[phase], seconds };
}

/** The organizer's clocks that have time left: the room's, and those of tables with added time. @param {Week} week @param {number} now */
export function stillCounting(week, now) {
  const { main, others } = clockFaces(week, now);
  return [...(main ? [main] : []), ...others].filter(
    ({ round, phase }) => week.rounds[round - 1].clock && (phase === "running" || phase === "paused"),
  );
}

/** Whether a clock's time is up, though it may have left the list by now. @param {Week} week @param {ClockFace} face @param {number} now */
export function hasRunOut(week, face, now) {
  const round = week.rounds[face.round - 1];
  const deadline = (face.game === null ? round : round?.games.find(({ id }) => id === face.game))?.deadline;
  return Boolean(deadline && secondsUntil(deadline, now) === 0);
}
