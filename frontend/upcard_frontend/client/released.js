// A page may open offline on what an earlier release remembered, which lacks the fields added since.

/** @import { League, Week } from "./shapes.js" */

/** How the first release played. These must not follow the usual rules, if those ever change. */
const RULES_ADDED = {
  hands_per_game: null,
  ties: "play_on",
  rank_by: "wins",
  bye_scores_average: false,
  best_weeks: null,
  side_prizes: [],
  house_notes: "",
  seating: "cards",
  partners: "fixed",
};

/** @param {any} league as remembered @returns {League | null} */
export const completeLeague = (league) => league && { ...league, rules: { ...RULES_ADDED, ...league.rules } };

/** @param {any} week as remembered @returns {Week | null} */
export function completeWeek(week) {
  if (!week || week.clocks) return week;
  /** @type {any[]} */
  const rounds = week.rounds.map((/** @type {any} */ round) => ({
    ...round,
    name: week.bracket?.rounds[round.number - 1]?.name ?? `Game ${round.number}`,
    drawn: round.draw !== null,
    byes: round.bye === null ? [] : [round.bye],
    moves: [],
    set_aside: [],
  }));
  const current_round = rounds.filter((round) => round.clock || round.drawn).pop()?.number ?? null;
  const rules = { ...RULES_ADDED, ...week.rules };
  return {
    ...week,
    rules,
    rounds,
    side_prizes: [],
    current_round,
    clocks: [],
    autopilot: false,
    next_step: null,
    members: week.attendance,
  };
}
