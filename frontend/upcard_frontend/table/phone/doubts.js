// The questions that stand between a player and a slip. Each takes the step that follows if all is well.

import { changesTo } from "../../cards/remembering.js";
import { dayName } from "../../league/times.js";
import { weekName } from "../../league/tonight.js";
import { askFirst } from "./questions.js";
import { changeLines } from "./words.js";

/** @import { CalendarWeek } from "../../client/shapes.js" */
/** @import { Step, Table } from "./shapes.js" */

/** @param {CalendarWeek | null | undefined} night one that is not being played now @param {Step} next @returns {Step} */
export const unlessAnotherNight = (night, next) => (card) => {
  if (!night) return next(card);
  const lines = [`${weekName(night)} is on ${dayName(night.date)}. This would count for that night.`];
  return askFirst({ title: "That night isn’t today", lines }, "We’re playing it now", next);
};

/** @param {Table} table @param {string} label what the player set out to do @param {Step} next @returns {Step} */
export const unlessChanged = (table, label, next) => (card) => {
  const changes = changesTo(card, table.rules);
  if (!changes.rescored) return next(card);
  return askFirst(
    { title: "Another phone changed this", lines: changeLines(table, card, changes) },
    label,
    next,
  );
};
