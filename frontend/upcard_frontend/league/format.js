// What kind of event a league is, and the words for it. Screens ask here, and do not read the rules for themselves.

/** @import { Rules } from "../client/shapes.js" */

const WORDS = {
  fixed: { one: "team", many: "teams", One: "Team", Many: "Teams", side: "team" },
  rotating: { one: "player", many: "players", One: "Player", Many: "Players", side: "pair" },
};

/** @param {Rules} rules */
export const rotates = (rules) => rules.partners === "rotating";

/** What whoever is ranked is called, and what a game's side is. @param {Rules} rules */
export const entrantWords = (rules) => WORDS[rotates(rules) ? "rotating" : "fixed"];

/** @param {Rules} rules */
export const entrantsPerTable = (rules) => (rotates(rules) ? 4 : 2);

/** Such an event shows no season, calendar, week number or league prize. @param {Rules} rules */
export const isSingleNight = (rules) => rules.regular_weeks === 1 && !rules.playoffs;

/** Whether opponents are drawn with playing cards, where the joker is the bye. @param {Rules} rules */
export const drawsCards = (rules) => rules.seating === "cards" && !rotates(rules);

/** Whether the results decide the next seats. @param {Rules} rules */
export const isMovement = ({ seating }) => seating === "winners_move" || seating === "losers_move";

/** A week's rules as its games follow them: a playoff game needs a winner. @param {{rules: Rules, playoff: boolean}} week @returns {Rules} */
export const gameRules = ({ rules, playoff }) => (playoff ? { ...rules, ties: "play_on" } : rules);
