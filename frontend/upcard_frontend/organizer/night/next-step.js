import { teamsIn } from "../../league/teams.js";
import { isInPlay } from "./night.js";

/** @import { Round } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/**
 * @typedef {{kind: "teams" | "seed" | "check-in" | "draw" | "start" | "resume" | "wait" | "close", round: number, early?: boolean}} Step
 * `early` is a step that the room is not ready for, though nothing forbids it.
 */

/**
 * The one thing for the organizer to do next.
 * @param {Night} night @param {Round | null} round the one that the room is on @param {number} now
 * @param {boolean} unclocked the organizer has chosen to run no clock for it @returns {Step}
 */
export function nextStep({ league, week }, round, now, unclocked) {
  if (week.playoff && !week.bracket) return { kind: "seed", round: 1 };
  if (!round) {
    if (teamsIn(league, week.number).length < 2) return { kind: "teams", round: 1 };
    return { kind: week.checked_in ? "draw" : "check-in", round: 1 };
  }
  const early = isInPlay(week, round, now);
  const isTimed = week.rules.game_minutes !== null && !unclocked;
  if (early && round.clock?.paused) return { kind: "resume", round: round.number };
  if (early && isTimed && !round.clock) return { kind: "start", round: round.number };
  if (round.number === week.rounds.length) return { kind: "close", round: round.number, early };
  if (week.playoff) return { kind: "wait", round: round.number };
  return { kind: "draw", round: round.number + 1, early };
}
