// A page may open offline on what an earlier release remembered, which lacks the fields added since.

/** @import { Week } from "./shapes.js" */

/** @param {any} week as remembered @returns {Week | null} */
export function completeWeek(week) {
  if (!week || week.clocks) return week;
  /** @type {any[]} */
  const rounds = week.rounds.map((/** @type {any} */ round) => ({
    ...round,
    name: week.bracket?.rounds[round.number - 1]?.name ?? `Game ${round.number}`,
    drawn: round.draw !== null,
    moves: [],
    set_aside: [],
  }));
  const current_round = rounds.filter((round) => round.clock || round.drawn).pop()?.number ?? null;
  return { ...week, rounds, current_round, clocks: [], members: week.attendance };
}
