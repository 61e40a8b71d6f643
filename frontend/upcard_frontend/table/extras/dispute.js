import { inOwnOrder, pickVersion } from "../../cards/adopt.js";
import { change } from "../../cards/store.js";
import { h, html } from "../../client/html.js";
import { Versions } from "../../kit/versions.js";
import { scoreLines } from "../../league/score.js";
import { describe, figures } from "../words.js";

/** @import { GameDetail, Version } from "../../client/shapes.js" */
/** @import { Table } from "../shapes.js" */

/** The cards that disagree, side by side. One tap says which is right. @param {{table: Table, detail: GameDetail, onLater: () => void}} props */
export function Dispute({ table, detail, onLater }) {
  const { card, rules, stage, teams, sides } = table;
  // This phone's own card is shown as it stands, with any hands that have not reached the server.
  const own =
    card.lines.length || card.version ? [{ name: "This phone", lines: card.lines, version: null }] : [];
  const others = detail.versions
    .filter((version) => version.card !== card.id)
    .map((version, place, all) => ({
      name: all.length > 1 ? `Other phone ${place + 1}` : "The other phone",
      lines: inOwnOrder(card, detail, version.lines),
      version,
    }));
  const columns = [...own, ...others];

  /** @param {Version | null} version */
  const pick = (version) => change(card, (latest) => pickVersion(latest, detail, version, rules));

  return html`<section class="dispute" aria-label="Two phones disagree">
    <div role="alert">
      <h2>Which card is right?</h2>
      <p class="muted small truncate">${sides.map((side) => teams[side].name).join(" – ")}</p>
    </div>
    ${h(Versions, { columns, rules, describe: (line) => describe(table, line) })}
    <div class="verdicts">
      ${columns.map(
        ({ name, lines, version }) => html`<button class="key" onClick=${() => pick(version)}>
          <span class="numeral">${figures(table, scoreLines(lines, rules, stage.deadline).score)}</span> <span>${name} is right</span>
        </button>`,
      )}
    </div>
    <button class="button quiet" onClick=${onLater}>Settle it later</button>
  </section>`;
}
