// Every action of a player is a step from the latest scorecard, either to the next one or to a question.

import { changesTo } from "../../cards/remembering.js";
import { cardAt, change } from "../../cards/store.js";
import { dayName } from "../../league/times.js";
import { weekName } from "../../league/tonight.js";
import { effect, signal } from "../../vendor/signals.js";
import { changeLines } from "./words.js";

/** @import { Card, Place } from "../../cards/shapes.js" */
/** @import { CalendarWeek } from "../../client/shapes.js" */
/** @import { GameAtTable, Question, Step } from "./shapes.js" */
/** @typedef {{place: Place, first: Step, onDone?: () => unknown}} Attempt */

/**
 * The open question. It is about one version of the card, and is `afresh` once that has changed under it.
 * @typedef {Question & {attempt: Attempt, about: string, afresh: boolean}} Asked
 */

export const question = signal(/** @type {Asked | null} */ (null));
const answering = signal(false);

/** @param {Card} card */
const versionOf = ({ lines, struck, done }) => JSON.stringify([lines, struck.length, done]);

/**
 * Takes a player's action, or asks about it. `onDone` runs once it has been taken, however much later.
 * @param {Place} place @param {Step} first @param {() => unknown} [onDone]
 */
export const act = (place, first, onDone) => take({ place, first, onDone }, first, null);

/** Acts on the player's answer, unless its question has since been replaced. @param {Asked} asked @param {Step} [step] none cancels */
export async function answer(asked, step) {
  if (asked !== question.value || answering.value) return;
  if (!step) return dropQuestion();
  answering.value = true;
  await take(asked.attempt, step, asked.about);
  answering.value = false;
}

export function dropQuestion() {
  question.value = null;
}

/** @param {Attempt} attempt @param {Step} step @param {string | null} about the only version to which it applies */
async function take(attempt, step, about) {
  let outcome = /** @type {Card | Question | null} */ (null);
  const card = await change(attempt.place, (latest) => {
    outcome = about === null || about === versionOf(latest) ? step(latest) : null;
    // A result that the player changes is no news to them.
    return outcome && !("answers" in outcome) ? { ...outcome, shown: undefined, movedHere: false } : latest;
  });
  if (!outcome) return;
  if ("answers" in outcome) {
    question.value = { ...outcome, attempt, about: versionOf(card), afresh: false };
    return;
  }
  await attempt.onDone?.();
  dropQuestion();
}

/** The usual question: go on, or leave it. @param {Omit<Question, "answers">} asking @param {string} yes @param {Step} step @returns {Question} */
export const askFirst = (asking, yes, step, no = "Cancel") => ({
  ...asking,
  answers: [{ label: yes, step }, { label: no }],
});

/** @param {CalendarWeek | null | undefined} night one that is not being played now @param {Step} next @returns {Step} */
export const unlessAnotherNight = (night, next) => (card) => {
  if (!night) return next(card);
  const lines = [`${weekName(night)} is on ${dayName(night.date)}. This would count for that night.`];
  return askFirst({ title: "That night isn’t today", lines }, "We’re playing it now", next);
};

/** @param {GameAtTable} table @param {string} label what the player set out to do @param {Step} next @returns {Step} */
export const unlessChanged = (table, label, next) => (card) => {
  const changes = changesTo(card, table.rules);
  if (!changes.rescored) return next(card);
  return askFirst(
    { title: "Another phone changed this", lines: changeLines(table, card, changes) },
    label,
    next,
  );
};

effect(() => {
  const asked = question.value;
  const card = asked && !answering.value && cardAt(asked.attempt.place);
  if (!card || versionOf(card) === asked.about) return;
  // Even if nothing is now in its way, the action waits for an answer.
  const { first } = asked.attempt;
  const outcome = first(card);
  const fresh =
    "answers" in outcome
      ? outcome
      : askFirst({ title: "The scorecard has changed", lines: [] }, "Go ahead", first);
  question.value = { ...fresh, attempt: asked.attempt, about: versionOf(card), afresh: true };
});
