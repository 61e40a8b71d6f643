// The six questions on which leagues differ. Every other rule has a default that nearly all share.

import { h, html } from "../../client/html.js";
import { Choices } from "../../kit/choices.js";

/** @import { Rules } from "../../client/shapes.js" */
/** @typedef {{label: string, hint?: string, sets: Partial<Rules>}} Answer */
/** @typedef {{legend: string, hint?: string, answers: Answer[]}} Question */

/** The first answer to each is the default. @type {Question[]} */
export const QUESTIONS = [
  {
    legend: "How many weeks before the playoffs?",
    answers: [
      { label: "Five weeks", sets: { regular_weeks: 5 } },
      { label: "Six weeks", sets: { regular_weeks: 6 } },
    ],
  },
  {
    legend: "Who gets the league prize?",
    answers: [
      { label: "Season winner", hint: "Most games won", sets: { league_prize_goes_to: "season" } },
      { label: "Playoff champion", hint: "Wins the final", sets: { league_prize_goes_to: "playoffs" } },
    ],
  },
  {
    legend: "What do defenders score for taking all five tricks?",
    answers: [
      { label: "2 points", hint: "Like any euchre", sets: { shutout_euchre_points: 2 } },
      { label: "4 points", hint: "Like a loner", sets: { shutout_euchre_points: 4 } },
    ],
  },
  {
    legend: "Do points past ten count?",
    hint: "Most nights are settled on points, so this decides prizes.",
    answers: [
      { label: "They count", hint: "12–7 stands", sets: { cap_points_at_target: false } },
      { label: "Stop at ten", hint: "12–7 is 10–7", sets: { cap_points_at_target: true } },
    ],
  },
  {
    legend: "What does a bye score?",
    hint: "It is always a win. With no points, the team that sat out usually loses a tie.",
    answers: [
      { label: "No points", hint: "As if 0–0", sets: { bye_points_for: 0, bye_points_against: 0 } },
      { label: "A usual win", hint: "As if 10–5", sets: { bye_points_for: 10, bye_points_against: 5 } },
      { label: "A full win", hint: "As if 10–0", sets: { bye_points_for: 10, bye_points_against: 0 } },
    ],
  },
  {
    legend: "What happens to a hand in play at time?",
    answers: [
      { label: "Cards down", hint: "A minute to enter a finished hand", sets: { last_hand_seconds: 60 } },
      { label: "Play it out", hint: "Five minutes to finish it", sets: { last_hand_seconds: 300 } },
    ],
  },
];

/** @type {Partial<Rules>} */
export const DEFAULT_ANSWERS = Object.assign({}, ...QUESTIONS.map(({ answers }) => answers[0].sets));

/** @param {Partial<Rules>} rules @param {Answer} answer */
const holds = (rules, { sets }) =>
  Object.entries(sets).every(([key, value]) => rules[/** @type {keyof Rules} */ (key)] === value);

/**
 * A rule that is set to something else leaves its question with nothing chosen.
 * @param {{rules: Partial<Rules>, onChange: (changed: Partial<Rules>) => void}} props
 */
export function Questions({ rules, onChange }) {
  return html`<div class="columns loose">
    ${QUESTIONS.map(({ legend, hint, answers }) =>
      h(Choices, {
        legend,
        hint,
        options: answers.map((answer) => ({ ...answer, value: answer })),
        value: answers.find((answer) => holds(rules, answer)),
        onChange: (/** @type {Answer} */ answer) => onChange(answer.sets),
      }),
    )}
  </div>`;
}
