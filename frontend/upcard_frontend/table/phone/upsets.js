// Watches for what changes a table's game from elsewhere: a move, or a new result. league-prompts.js tells the table.

import { isUnsent, isWritten } from "../../cards/card.js";
import { followMove, moveOf, shelved } from "../../cards/moves.js";
import { cards, change } from "../../cards/store.js";
import { effect } from "../../vendor/signals.js";
import { teamsCards } from "./night.js";
import { goTo, onScreen } from "./position.js";
import { noteResultShown } from "./results-shown.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Night, Turn } from "./shapes.js" */

export function watchForUpsets() {
  effect(() => {
    if (!onScreen.value) return;
    const { night, turn, table } = onScreen.value;
    followMoves(night, turn);
    if (table) noteResultShown(table, night.now);
  });
}

/** When another phone moves a game, this one's scorecard goes with it. One that a correction set aside is let go. @param {Night} night @param {Turn} shown */
function followMoves({ league, team, week }, shown) {
  for (const card of teamsCards(league, team)) {
    const round = card.week === week?.number ? week.rounds[card.round - 1] : undefined;
    const followed = (/** @type {Card} */ latest) => {
      if (latest.answer?.hold === "set_aside" && isWritten(latest) && !isUnsent(latest))
        return shelved(latest);
      const to = moveOf(latest, round);
      return to ? followMove(latest, to, team, cards.peek()) : latest;
    };
    if (followed(card) === card) continue;
    change(card, followed).then((moved) => moved.movedHere && card.key === shown.card?.key && goTo(moved));
  }
}
