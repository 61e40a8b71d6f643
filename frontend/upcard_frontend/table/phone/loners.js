// With rotating partners, a loner counts only for the player who went alone.

import { write } from "../../cards/card.js";
import { change } from "../../cards/store.js";
import { onSide } from "../../league/sides.js";

/** @import { Line } from "../../client/shapes.js" */
/** @import { Action, GameAtTable } from "./shapes.js" */

/** The answers to who went alone, one for each maker. The hand itself stands, so no other phone is asked about it. @param {GameAtTable} table @param {Extract<Line, {kind: "hand"}>} hand @returns {Action[]} */
export function whoWentAlone({ card, teams }, hand) {
  const { players } = teams[hand.maker];
  const names = shortestNames(players);
  return onSide(card, hand.maker).map((id, seat) => {
    const named = (/** @type {Line} */ line) =>
      line.kind === "hand" && line.at === hand.at && line.maker === hand.maker
        ? { ...line, alone_by: id }
        : line;
    return {
      label: names[seat],
      run: () => change(card, (latest) => write(latest, { lines: latest.lines.map(named) })),
    };
  });
}

/** First names, unless two are the same. @param {string[]} names */
function shortestNames(names) {
  const first = names.map((name) => name.split(" ")[0]);
  return new Set(first).size === names.length ? first : names;
}
