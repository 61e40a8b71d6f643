import { h, html } from "../client/html.js";
import { Versions } from "../kit/versions.js";
import { versionsOf } from "./phone/disputes.js";
import { describe, figures } from "./phone/words.js";
import { useSettling } from "./steady.js";

/** @import { GameDetail } from "../client/shapes.js" */
/** @import { GameAtTable } from "./phone/shapes.js" */

/** The scorecards that disagree, side by side. One tap says which is right. @param {{table: GameAtTable, detail: GameDetail, onLater: () => void}} props */
export function Dispute({ table, detail, onLater }) {
  const { rules, teams, sides } = table;
  const columns = versionsOf(table, detail);
  useSettling(JSON.stringify(detail.seen));

  return html`<section class="dispute" aria-label="Two phones disagree">
    <div role="alert">
      <h2>Which scorecard is right?</h2>
      <p class="muted small truncate">${sides.map((side) => teams[side].name).join(" – ")}</p>
    </div>
    ${h(Versions, { columns, rules, describe: (line) => describe(table, line) })}
    <div class="verdicts">
      ${columns.map(
        ({ name, score, pick }) => html`<button class="key" onClick=${pick}>
          <span class="numeral">${figures(table, score)}</span> <span>${name} is right</span>
        </button>`,
      )}
    </div>
    <button class="button quiet" onClick=${onLater}>Settle it later</button>
  </section>`;
}
