// Putting right a wrong pick at the table, with no hand retyped.

import { flipped } from "../league/score.js";
import { keyOf, write } from "./card.js";

/** @import { Card, Place } from "./shapes.js" */

/** The hands were tapped under the wrong names. @param {Card} card */
export const swapSides = (card) =>
  write(card, { lines: card.lines.map(flipped), struck: card.struck.map(flipped) });

/**
 * The same card, for another game. What it had seen and been told belongs to the game that it leaves.
 * @param {Card} card @param {Pick<Place, "week" | "round" | "teams">} place
 */
export const moveTo = (card, place) =>
  write(card, {
    ...place,
    key: keyOf({ ...card, ...place }),
    seen: {},
    answer: null,
    overtaken: false,
  });
