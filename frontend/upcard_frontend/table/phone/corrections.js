// Putting a scorecard's lines right.

import { correct, typeScore } from "../../cards/card.js";
import { swapSides } from "../../cards/moves.js";
import { caughtUp, caughtUpByLine } from "../../cards/remembering.js";
import { stamp } from "../../client/clock.js";
import { whyUnlikely } from "../../league/possible.js";
import { points, sameScore, scoreLines } from "../../league/score.js";
import { open } from "./open-sheet.js";
import { act, unlessAnotherNight, unlessChanged } from "./questions.js";
import { describe, figures } from "./words.js";

/** @import { Line } from "../../client/shapes.js" */
/** @import { Typed } from "../../cards/shapes.js" */
/** @import { GameAtTable, Step } from "./shapes.js" */

/** Changes or removes any line. @param {GameAtTable} table @param {Line} line @param {Line | null} deal */
export function correctLine(table, line, deal) {
  /** @type {Step} */
  const replace = (card) => caughtUp(correct(card, line, deal));

  /** @type {Step} */
  function replaceIfItCounts(card) {
    const place = card.lines.map((each) => JSON.stringify(each)).lastIndexOf(JSON.stringify(line));
    if (place < 0) {
      const lines = [`${describe(table, line)} is no longer on the scorecard.`];
      return { title: "That has already changed", lines, answers: [{ label: "OK" }] };
    }
    const typed = card.lines
      .slice(place + 1)
      .filter((later) => later.kind === "score")
      .pop();
    if (!typed || line.kind === "score") return replace(card);

    const was = points(line, table.rules);
    const is = deal ? points(deal, table.rules) : { a: 0, b: 0 };
    const retyped = {
      ...typed,
      a: Math.max(0, typed.a + is.a - was.a),
      b: Math.max(0, typed.b + is.b - was.b),
    };
    /** @type {Step} */
    const keepScore = (latest) => caughtUp(correct(latest, line, deal, latest.done));
    /** @type {Step} */
    const changeScore = (latest) =>
      caughtUp(correct(correct(latest, line, deal), typed, retyped, latest.done));
    if (sameScore(typed, retyped)) return keepScore(card);
    return {
      title: "Change the typed score too?",
      lines: [`The score was set to ${figures(table, typed)} after this hand, and that is what counts.`],
      answers: [
        { label: `Make it ${figures(table, retyped)}`, step: changeScore },
        { label: `Keep ${figures(table, typed)}`, step: keepScore },
      ],
    };
  }
  return act(table.card, unlessChanged(table, deal ? "Change my hand too" : "Remove it", replaceIfItCounts));
}

/** Enters a typed score: a paper result, or one from which to play on. @param {GameAtTable} table @param {Typed} score @param {boolean} final */
export function setScore(table, score, final) {
  const typed = stamp();
  const shown = figures(table, score);
  /** @type {Step} */
  const save = (card) => caughtUpByLine(card, typeScore(card, score, final, typed));

  /** @type {Step} */
  function saveIfLikely(card) {
    const why = whyUnlikely(score, table.rules, final);
    if (!why) return save(card);
    return {
      title: "Is that score right?",
      lines: [why],
      answers: [{ label: "Change it" }, { label: "Yes, save it", step: save }],
    };
  }
  const saveIfUnchanged = unlessChanged(table, `Set the score to ${shown}`, saveIfLikely);
  /** A score that agrees with the other phone's overwrites nothing. @type {Step} */
  const checked = (card) =>
    (sameScore(scoreLines(card.lines, table.rules).score, score) ? saveIfLikely : saveIfUnchanged)(card);
  return act(table.card, unlessAnotherNight(table.otherNight, checked), () => open(null));
}

/** Gives each hand to the other side, when they were tapped under the wrong names. @param {GameAtTable} table */
export const swapHands = (table) =>
  act(
    table.card,
    unlessChanged(table, "Swap the hands", (card) => caughtUp(swapSides(card))),
  );
