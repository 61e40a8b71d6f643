import { entrantsPerTable, isMovement } from "../../league/format.js";
import { isUnfinished } from "../../league/rounds.js";
import { isInPlay, standingIn } from "./night.js";

/** @import { Round, Week } from "../../client/shapes.js" */

/**
 * @typedef {{kind: "teams" | "seed" | "check-in" | "draw" | "start" | "resume" | "wait" | "close", round: number, early?: boolean}} Step
 * `early` is a step that the room is not ready for, though nothing forbids it.
 */

/**
 * The one thing for the organizer to do next.
 * @param {Week} week @param {Round | undefined} round the one that the room is on @param {number} now
 * @param {{unclocked: boolean, leftToTables: boolean}} choices what the organizer has chosen for that round
 * @returns {Step}
 */
export function nextStep(week, round, now, { unclocked, leftToTables }) {
  if (week.playoff && !week.bracket) return { kind: "seed", round: 1 };
  if (!round) {
    if (week.members.length < entrantsPerTable(week.rules)) return { kind: "teams", round: 1 };
    return { kind: week.checked_in ? "draw" : "check-in", round: 1 };
  }
  if (!leftToTables && awaitsItsDraw(week, round)) return { kind: "draw", round: round.number };
  const early = isInPlay(week, round, now);
  const isTimed = week.rules.game_minutes !== null && !unclocked;
  if (early && round.clock?.paused) return { kind: "resume", round: round.number };
  if (early && isTimed && !round.clock) return { kind: "start", round: round.number };
  if (round.number === week.rounds.length) return { kind: "close", round: round.number, early };
  const needsResults =
    week.playoff || (isMovement(week.rules) && (isUnfinished(round) || round.unaccounted.length > 0));
  if (needsResults) return { kind: "wait", round: round.number };
  return { kind: "draw", round: round.number + 1, early };
}

/** The organizer drew the last round, and a quick table has begun this one without waiting. @param {Week} week @param {Round} round */
function awaitsItsDraw(week, round) {
  const before = week.rounds[round.number - 2];
  return (
    Boolean(before?.drawn) &&
    !round.drawn &&
    !round.clock &&
    standingIn(week, round).length >= entrantsPerTable(week.rules)
  );
}
