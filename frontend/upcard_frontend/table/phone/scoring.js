// What a table does in the course of a game.

import { addDeal, correct, startClock, write } from "../../cards/card.js";
import {
  caughtUp,
  caughtUpByLine,
  caughtUpByUndo,
  caughtUpWithRemovals,
  changesTo,
  sameWorth,
} from "../../cards/remembering.js";
import { change } from "../../cards/store.js";
import { stamp } from "../../client/clock.js";
import { sameScore, scoreLines } from "../../league/score.js";
import { otherNight, placeIn } from "./night.js";
import { act, dropQuestion, question, unlessAnotherNight } from "./questions.js";
import { changeLines, describe, lineName } from "./words.js";

/** @import { Card, Place } from "../../cards/shapes.js" */
/** @import { Line } from "../../client/shapes.js" */
/** @import { GameAtTable, Night, Step } from "./shapes.js" */

/** Records who sits at a table, or with `teams.b` null claims the bye. @param {Night} night @param {number} round @param {Pick<Place, "teams" | "partners" | "table">} seats */
export const takeSeats = (night, round, seats) =>
  act({ ...placeIn(night, round, seats), table: seats.table }, unlessAnotherNight(otherNight(night), write));

/** Enters a tapped hand, asking first if another phone may have entered it already. @param {GameAtTable} table @param {Line} deal */
export function enter(table, deal) {
  const tapped = stamp();
  /** @type {Step} */
  const add = (card) => caughtUpByLine(card, addDeal(card, deal, tapped));

  /** @type {Step} */
  function addIfNew(card) {
    const changes = changesTo(card, table.rules);
    if (!changes.rescored) return add(card);
    const last = card.lines[card.lines.length - 1];
    const differs =
      changes.added.includes(last) && last.kind !== "score" && !sameWorth(last, deal, table.rules);
    /** @type {Step} */
    const replace = (latest) => caughtUp(correct(latest, last, deal));
    return {
      title: "Same hand, or a new one?",
      lines: [...changeLines(table, card, changes), `You tapped ${describe(table, deal)}.`],
      answers: [
        { label: "Same hand: it’s counted", step: caughtUp },
        ...(differs ? [{ label: "Same hand, but mine is right", step: replace }] : []),
        { label: "New hand: add it", step: add },
      ],
    };
  }
  return act(table.card, unlessAnotherNight(table.otherNight, addIfNew));
}

/** Takes back the last thing done: a tap in question, calling the game finished, or the last line. @param {GameAtTable} table */
export async function undo(table) {
  if (question.value) return dropQuestion();
  const { rules, stage } = table;

  /** @param {Card} card */
  const onlyReopens = ({ done, lines }) =>
    done && lines[lines.length - 1].kind !== "score" && !scoreLines(lines, rules, stage.deadline).endedBy;

  /** @type {Step} */
  function undoLast(card) {
    const last = card.lines[card.lines.length - 1];
    if (onlyReopens(card)) return write(card, { done: false });
    return caughtUpByUndo(correct(card, last, null), last);
  }

  return act(table.card, (card) => {
    const changes = changesTo(card, rules);
    // With no other phone to blame, a card that is not the one on the screen was changed in another tab.
    if (!changes.any) return card.lines.length === table.card.lines.length ? undoLast(card) : card;

    const wasUndone = changes.removed.length > 0 || !changes.rescored;
    const leave = { label: wasUndone ? "Already undone" : "Leave it" };
    const answers = [{ ...leave, step: (/** @type {Card} */ latest) => caughtUpWithRemovals(latest, rules) }];
    const what = card.lines.length && (onlyReopens(card) ? "the finish" : lineName(table, card.lines));
    return {
      title: wasUndone ? "Undo once more?" : "Undo the other phone’s entry?",
      lines: changeLines(table, card, changes),
      answers: what ? [...answers, { label: `Undo ${what}`, step: undoLast }] : answers,
    };
  });
}

/** Makes the score on the screen final, unless a hand has come in since. @param {GameAtTable} table */
export const confirmScore = ({ card, rules }) =>
  change(card, (latest) =>
    sameScore(scoreLines(latest.lines, rules).score, scoreLines(card.lines, rules).score)
      ? write(latest, { done: true })
      : latest,
  );

/** Reopens a game that was called finished too soon. @param {GameAtTable} table */
export const keepPlaying = ({ card }) => act(card, (latest) => write(latest, { done: false }));

/** @param {GameAtTable} table */
export const startOwnClock = ({ card, otherNight }) =>
  act(
    card,
    unlessAnotherNight(otherNight, (latest) => startClock(latest, stamp())),
  );

/** @param {GameAtTable} table */
export const resetOwnClock = ({ card }) => act(card, (latest) => write(latest, { started_at: undefined }));
