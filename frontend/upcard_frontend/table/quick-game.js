import { savePairing } from "../cards/results.js";
import { cards } from "../cards/store.js";
import { tickingNow } from "../client/clock.js";
import { h } from "../client/html.js";
import { recall, remember } from "../client/remembered.js";
import { USUAL_RULES } from "../league/usual-rules.js";
import { signal } from "../vendor/signals.js";
import { cardAt } from "./night.js";
import { open } from "./sheets.js";
import { stageOf } from "./stage.js";
import { TableScreen } from "./table-screen.js";

/** @import { Place } from "../cards/shapes.js" */
/** @import { Table } from "./shapes.js" */

const RULES = { ...USUAL_RULES, game_minutes: null };

/** @type {Table["teams"]} */
const WE_AND_THEY = { a: { name: "We", players: [] }, b: { name: "They", players: [] } };
const teams = signal(/** @type {Table["teams"]} */ (recall("quick-teams") ?? WE_AND_THEY));

/** @param {Table["teams"]} named */
export function nameTeams(named) {
  teams.value = named;
  remember("quick-teams", named);
}

/** Each game is a round of its own. @param {number} round @returns {Place} */
const placeOf = (round) => ({ keeper: "quick", league: "", week: 0, round, teams: { a: 1, b: 2 } });

/** @param {Table} table */
export const newGame = ({ card }) => savePairing(placeOf(card.round + 1));

/** One casual game, with no league and no pass. */
export function QuickGame() {
  const round = Math.max(
    1,
    ...cards.value.filter(({ keeper }) => keeper === "quick").map((card) => card.round),
  );
  const card = cardAt(placeOf(round));
  /** @type {Table} */
  const table = {
    card,
    game: null,
    rules: RULES,
    teams: teams.value,
    sides: ["a", "b"],
    stage: stageOf(card, RULES, tickingNow()),
  };
  const naming = {
    text: "No league, no signal needed.",
    action: { label: "Name the teams", run: () => open("names") },
  };
  return h(TableScreen, {
    key: card.key,
    table,
    title: "Quick game",
    subtitle: `First to ${RULES.target}`,
    next: { label: "New game", run: () => newGame(table) },
    aside: card.lines.length ? null : naming,
  });
}
