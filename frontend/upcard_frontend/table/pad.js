import { html } from "../client/html.js";
import { points } from "../league/score.js";
import { useMemo, useRef } from "../vendor/hooks.js";

/** @import { Line } from "../client/shapes.js" */
/** @import { GameAtTable } from "./phone/shapes.js" */
/** @import { Result } from "./phone/words.js" */

/**
 * A column of results under each team: a hand is one tap, under the team that gets the points.
 * @param {{table: GameAtTable, results: Result[], onTap: (deal: Line) => void}} props
 */
export function Pad({ table, results, onTap }) {
  const tap = useRef(onTap);
  tap.current = onTap;
  // The keys are most of the screen, and no hand changes them.
  const shown = [table.teams.a.name, table.teams.b.name, table.sides[0], table.rules, results];
  return useMemo(() => keys(table, results, (deal) => tap.current(deal)), shown);
}

/** @param {GameAtTable} table @param {Result[]} results @param {(deal: Line) => void} onTap */
function keys(table, results, onTap) {
  return html`<div class="pad">
    ${table.sides.map(
      (side) => html`<div class="pad-column">
        ${results.map(({ label, deal }) => {
          const worth = `+${points(deal(side), table.rules)[side]}`;
          return html`<button class="key" aria-label="${table.teams[side].name} ${worth} ${label}" onClick=${() => onTap(deal(side))}>
            <span class="numeral">${worth}</span> <span>${label.replace(" 5", "\u00a05")}</span>
          </button>`;
        })}
      </div>`,
    )}
  </div>`;
}
