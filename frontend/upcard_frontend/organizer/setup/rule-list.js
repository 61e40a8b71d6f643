// Every rule, once: as a question with its usual answers, or as a field. Set-up and Settings both ask these.

import { isSingleNight, rotates } from "../../league/format.js";

/** @import { Rules } from "../../client/shapes.js" */
/** @typedef {(rules: Rules) => boolean} Applies */
/** @typedef {{key: keyof Rules, label: string, hint?: string, least?: number, optional?: boolean, when?: Applies}} RuleField */
/** @typedef {{label: string, hint?: string, sets: Partial<Rules>}} Answer */
/** @typedef {{legend: string, hint?: string, answers: Answer[], otherwise?: RuleField[], when?: Applies}} Question */
/** @typedef {(RuleField | Question)[]} Asked */

/** @type {Applies} */
const weekly = (rules) => !isSingleNight(rules);
/** @type {Applies} */
const ofTeams = (rules) => !rotates(rules);
/** @type {Applies} */
const toAScore = (rules) => rules.hands_per_game === null;
/** @type {Applies} */
const timed = (rules) => rules.game_minutes !== null;

/** @type {RuleField[]} */
export const SCHEDULE = [
  { key: "regular_weeks", label: "Weeks", least: 1 },
  { key: "games_per_night", label: "Games a night", least: 1 },
  { key: "game_minutes", label: "Minutes a game", hint: "Empty for no clock.", least: 1, optional: true },
  { key: "playoffs", label: "Then a playoff night", when: ofTeams },
];

/** The rules that make another kind of night. @type {Asked} */
export const FORMAT = [
  {
    legend: "When does a game end?",
    answers: [
      { label: "At a score", sets: { hands_per_game: null } },
      { label: "After 4 hands", sets: { hands_per_game: 4 } },
      { label: "After 8 hands", sets: { hands_per_game: 8 } },
    ],
    otherwise: [{ key: "hands_per_game", label: "Hands a game", least: 1, optional: true }],
  },
  {
    legend: "What if a game ends tied?",
    when: (rules) => timed(rules) || !toAScore(rules),
    answers: [
      { label: "One more hand", hint: "Its points count", sets: { ties: "play_on" } },
      { label: "An unscored hand", hint: "It only picks the winner", sets: { ties: "unscored_hand" } },
      { label: "The tie stands", hint: "Half a win each", sets: { ties: "stand" } },
    ],
  },
  {
    legend: "Who wins the night?",
    answers: [
      { label: "Most wins", hint: "Then points", sets: { rank_by: "wins" } },
      { label: "Most points", hint: "Then wins", sets: { rank_by: "points" } },
    ],
  },
  {
    legend: "Who sits where?",
    answers: [
      { label: "At random", hint: "Repeats can happen", sets: { seating: "cards" } },
      { label: "No repeats", hint: "New faces each game", sets: { seating: "no_repeats" } },
      { label: "Winners move", hint: "To the next table", sets: { seating: "winners_move" } },
      { label: "Losers move", hint: "To the next table", sets: { seating: "losers_move" } },
    ],
  },
  { key: "bye_scores_average", label: "A bye scores your own average for the night" },
  {
    key: "best_weeks",
    label: "Best nights that count",
    hint: "Empty to count them all.",
    least: 1,
    optional: true,
    when: weekly,
  },
  { key: "house_notes", label: "Notes for the rule sheet" },
];

/** @type {Asked} */
export const PRIZES = [
  { key: "weekly_prize", label: "For the night’s winner" },
  {
    key: "player_prize",
    label: "For each of its players, the week after",
    when: (rules) => ofTeams(rules) && (weekly(rules) || rules.player_prize !== ""),
  },
  { key: "league_prize", label: "For the league’s winner", when: weekly },
  {
    legend: "Who wins the league?",
    when: (rules) => rules.playoffs || rules.league_prize_goes_to === "playoffs",
    answers: [
      { label: "Season winner", hint: "First in the standings", sets: { league_prize_goes_to: "season" } },
      { label: "Playoff champion", hint: "Wins the final", sets: { league_prize_goes_to: "playoffs" } },
    ],
  },
];

/** Those on which leagues differ most. @type {Asked} */
export const HOUSE_RULES = [
  {
    legend: "What do defenders score for taking all five tricks?",
    answers: [
      { label: "2 points", hint: "Like any euchre", sets: { shutout_euchre_points: 2 } },
      { label: "4 points", hint: "Like a loner", sets: { shutout_euchre_points: 4 } },
    ],
    otherwise: [{ key: "shutout_euchre_points", label: "Points for defenders who take all five" }],
  },
  {
    legend: "Do points past the winning score count?",
    hint: "Most nights are settled on points, so this decides prizes.",
    when: toAScore,
    answers: [
      { label: "They count", hint: "12–7 stands", sets: { cap_points_at_target: false } },
      { label: "They don’t", hint: "12–7 is 10–7", sets: { cap_points_at_target: true } },
    ],
  },
  {
    legend: "What does a bye score?",
    hint: "It is always a win. With no points, whoever sat out usually loses a tie.",
    when: (rules) => !rules.bye_scores_average,
    answers: [
      { label: "No points", hint: "As if 0–0", sets: { bye_points_for: 0, bye_points_against: 0 } },
      { label: "A usual win", hint: "As if 10–5", sets: { bye_points_for: 10, bye_points_against: 5 } },
      { label: "A full win", hint: "As if 10–0", sets: { bye_points_for: 10, bye_points_against: 0 } },
    ],
    otherwise: [
      { key: "bye_points_for", label: "A bye’s points for" },
      { key: "bye_points_against", label: "A bye’s points against" },
    ],
  },
  {
    legend: "What happens to a hand in play at time?",
    when: timed,
    answers: [
      { label: "Cards down", hint: "A minute to enter a finished hand", sets: { last_hand_seconds: 60 } },
      { label: "Play it out", hint: "Five minutes to finish it", sets: { last_hand_seconds: 300 } },
    ],
    otherwise: [{ key: "last_hand_seconds", label: "Seconds to enter the last hand after time" }],
  },
];

/** Those that nearly all leagues share. @type {Asked} */
export const SMALL_PRINT = [
  { key: "target", label: "Points to win", least: 1, when: toAScore },
  { key: "break_minutes", label: "Minutes between games" },
  { key: "loner_euchred_points", label: "Points for euchring a loner" },
  { key: "renege_points", label: "Points for a renege" },
  { key: "renege_against_loner_points", label: "Points for a renege against a loner" },
  {
    key: "lone_defender_points",
    label: "Points for a euchre by a lone defender",
    hint: "Empty if nobody may defend alone.",
    optional: true,
  },
  { key: "stick_the_dealer", label: "Stick the dealer", hint: "The dealer may not pass twice" },
];
