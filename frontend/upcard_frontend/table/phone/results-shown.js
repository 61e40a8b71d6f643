// A table goes by the result that its phone showed, so it is told whenever that changes.

import { change } from "../../cards/store.js";
import { sameScore } from "../../league/score.js";
import { weekName } from "../../league/tonight.js";
import { tableAt, teamsCards } from "./night.js";
import { stageOf } from "./stage.js";
import { figures, shortName, turnName } from "./words.js";

/** @import { GameAtTable, Night, Prompt } from "./shapes.js" */

/** @param {GameAtTable} table @param {number} at */
const resultOf = ({ stage: { phase, disputed, score, winner } }, at) =>
  phase === "over" && !disputed ? { score, winner, at } : undefined;

/** @param {GameAtTable} table the one on the screen @param {number} now */
export function noteResultShown(table, now) {
  const shown = resultOf(table, now);
  if (!shown || table.card.shown) return;
  const isAsShown = (/** @type {GameAtTable["card"]} */ latest) => latest.change === table.card.change;
  change(table.card, (latest) => (isAsShown(latest) ? { ...latest, shown } : latest));
}

/** Whether the result has changed since it was shown, except by a dispute, which has its own prompt. @param {GameAtTable} table */
function hasChanged({ card: { shown }, stage }) {
  if (!shown || stage.disputed) return false;
  return stage.phase !== "over" || stage.winner !== shown.winner || !sameScore(stage.score, shown.score);
}

/** The games of other nights, as the server last answered for them. @param {Night} night */
const otherNightsGames = ({ league, team, number, now }) =>
  teamsCards(league, team).flatMap((card) => {
    const game = card.week !== number && card.shown && card.answer?.game;
    return game && game.status === "final"
      ? [{ card, game, stage: stageOf(card, league.rules, now, game) }]
      : [];
  });

/** @param {Night} night @returns {Prompt | null} */
export function changedResult(night) {
  const table = [...night.turns, ...otherNightsGames(night)]
    .map((turn) => (turn.card?.shown ? tableAt(night, turn) : null))
    .find((each) => each && hasChanged(each));
  if (!table?.card.shown) return null;

  const { card, stage } = table;
  const week = night.league.weeks[card.week - 1];
  const name =
    card.week === night.number
      ? turnName(night, card.round)
      : `${week ? weekName(week) : "An earlier night"}, Game ${card.round}`;
  const winner = stage.winner ? `${shortName(table, stage.winner)} win` : stage.tie ? "a tie" : "nobody wins";
  const text =
    stage.phase === "over"
      ? `${name} has changed: ${winner}, ${figures(table, stage.score)}. It was ${figures(table, table.card.shown.score)}.`
      : `${name} isn’t over after all. It stands at ${figures(table, stage.score)}.`;
  const run = () => change(card, (latest) => ({ ...latest, shown: resultOf(table, night.now) }));
  return { tone: "warn", text, action: { label: "OK", run } };
}
