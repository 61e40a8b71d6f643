// A league's format, in sentences.

import { counted } from "./figures.js";
import { isSingleNight, rotates } from "./format.js";

/** @import { Rules } from "../client/shapes.js" */

/** "Most wins, then points scored, then plus/minus" @param {Rules} rules */
export const orderInWords = (rules) =>
  rules.rank_by === "points"
    ? "Most points, then wins, then plus/minus"
    : "Most wins, then points scored, then plus/minus";

/** "to 10 or 25 minutes", "of 8 hands" @param {Rules} rules */
function gameLength({ hands_per_game: hands, target, game_minutes: minutes }) {
  const length = hands ? `of ${counted(hands, "hand")}` : `to ${target}`;
  return minutes === null ? length : `${length} or ${counted(minutes, "minute")}`;
}

/** How people find their next table, as a sentence. @param {Rules} rules */
export function seatingInWords(rules) {
  const { seating } = rules;
  if (seating === "cards") {
    return rotates(rules)
      ? "Partners and opponents are drawn before each game."
      : "Teams draw cards for opponents before each game.";
  }
  if (seating === "no_repeats") {
    return rotates(rules)
      ? "You have a new partner in every game."
      : "No team meets another again until it has met them all.";
  }
  const movers = seating === "winners_move" ? "winners" : "losers";
  return `After each game the ${movers} move to the next table${rotates(rules) ? ", and partners split" : ""}.`;
}

/** The format, read back. @param {Rules} rules */
export function formatInWords(rules) {
  const span = rules.regular_weeks === 1 ? "One night" : counted(rules.regular_weeks, "week");
  const who = rotates(rules) ? "with rotating partners" : "for teams of two";
  const games = `${counted(rules.games_per_night, "game")} ${gameLength(rules)}`;
  return [
    `${span} ${who}${rules.playoffs ? ", then playoffs" : ""}: ${games}${isSingleNight(rules) ? "" : ", each night"}.`,
    seatingInWords(rules),
    `The most ${rules.rank_by} takes the night.`,
  ].join(" ");
}
