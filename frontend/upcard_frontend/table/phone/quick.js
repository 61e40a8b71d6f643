// One casual game, with no league and no pass.

import { savePairing } from "../../cards/results.js";
import { cardAt, cards } from "../../cards/store.js";
import { recall, remember } from "../../client/remembered.js";
import { USUAL_RULES } from "../../league/usual-rules.js";
import { signal } from "../../vendor/signals.js";
import { act, askFirst } from "./questions.js";
import { stageOf } from "./stage.js";
import { figures } from "./words.js";

/** @import { Place } from "../../cards/shapes.js" */
/** @import { GameAtTable, Step } from "./shapes.js" */

const RULES = { ...USUAL_RULES, game_minutes: null };

/** @type {GameAtTable["teams"]} */
const WE_AND_THEY = { a: { name: "We", players: [] }, b: { name: "They", players: [] } };
const teams = signal(/** @type {GameAtTable["teams"]} */ (recall("quick-teams") ?? WE_AND_THEY));

/** @param {GameAtTable["teams"]} named */
export function nameTeams(named) {
  teams.value = named;
  remember("quick-teams", named);
}

/** Where a quick game is stored: each is a round of its own. @param {number} round @returns {Place} */
const placeOf = (round) => ({ keeper: "quick", league: "", week: 0, round, teams: { a: 1, b: 2 } });

/** @param {number} now @returns {GameAtTable} */
export function quickTable(now) {
  const rounds = cards.value.filter(({ keeper }) => keeper === "quick").map((card) => card.round);
  const card = cardAt(placeOf(Math.max(1, ...rounds)));
  const stage = stageOf(card, RULES, now);
  return { card, stage, game: null, rules: RULES, teams: teams.value, sides: ["a", "b"], otherNight: null };
}

/** @param {GameAtTable} table */
export function newGame(table) {
  const { card, stage } = table;
  const lines = [`This one stands at ${figures(table, stage.score)}, and won’t be kept.`];
  /** @type {Step} */
  const leave = (latest) => latest;
  /** @type {Step} */
  const ask = () =>
    askFirst({ title: "Start a new game?", lines }, "Start a new game", leave, "Keep playing");
  return act(card, stage.phase === "over" ? leave : ask, () => savePairing(placeOf(card.round + 1)));
}
