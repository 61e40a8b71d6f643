import { secondsUntil } from "./times.js";

/** @import { Round, Week } from "../client/shapes.js" */
/** @typedef {{phase: "running" | "paused" | "break" | "time", label: string, seconds: number}} ClockFace */

/**
 * What the room's clock shows, or null if it has nothing to count.
 * @param {Week} week @param {Round | undefined} round @param {number} now @returns {ClockFace | null}
 */
export function clockFace(week, round, now) {
  if (!round?.clock || week.status !== "open" || week.bracket?.champion) return null;
  const { paused, seconds_left, break_ends_at } = round.clock;
  if (paused) return { phase: "paused", label: "Paused", seconds: seconds_left ?? 0 };
  if (!round.deadline) return null;
  const seconds = secondsUntil(round.deadline, now);
  if (seconds > 0) return { phase: "running", label: "Time left", seconds };
  const rest = break_ends_at && round.number < week.rounds.length ? secondsUntil(break_ends_at, now) : 0;
  return rest > 0
    ? { phase: "break", label: "Break", seconds: rest }
    : { phase: "time", label: "Time", seconds: 0 };
}
