import { html } from "../client/html.js";
import { points } from "../league/score.js";

/** @import { HandLine, Rules } from "../client/shapes.js" */

/** What each result scores, and for whom. A house rule gets a row only where it changes the points. @param {Rules} rules */
function pointsRows(rules) {
  /** @param {string} what @param {HandLine["result"]} result @param {Partial<HandLine>} [how] */
  function row(what, result, how) {
    const { a, b } = points({ kind: "hand", at: "", maker: "a", result, ...how }, rules);
    return { what, who: a ? "Makers" : "Defenders", points: a + b };
  }
  const euchre = row("Euchred: makers take fewer than 3", "euchred");
  return [
    row("Makers take 3 or 4, alone or not", "made"),
    row("Makers take all 5", "march"),
    row("A loner takes all 5", "march", { alone: true }),
    euchre,
    ...[
      row("A loner is euchred", "euchred", { alone: true }),
      row("Defenders take all 5", "shutout"),
      row("A lone defender euchres them", "euchred", { defended_alone: true }),
    ].filter((house) => house.points !== euchre.points),
  ];
}

/** @param {{rules: Rules}} props */
export function PointsTable({ rules }) {
  return html`<table class="data-table">
    <thead><tr><th scope="col">Result</th><th scope="col" class="number">Points</th></tr></thead>
    <tbody>
      ${pointsRows(rules).map(
        ({ what, who, points }) => html`<tr>
          <th scope="row">${what}</th>
          <td class="number"><span class="muted small">${who}</span> <b>+${points}</b></td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}
