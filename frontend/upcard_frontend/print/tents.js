import { serverNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { entrantsPerTable } from "../league/format.js";
import { teamsIn } from "../league/teams.js";
import { tonight } from "../league/tonight.js";
import { papers, pips } from "./paper.js";
import { scanOrType, WithPasses } from "./passes.js";

/** @import { League, Pass } from "../client/shapes.js" */

/** A tent for each table that the league's teams can fill. Both faces are the same. @param {{league: League}} props */
export function Tents({ league }) {
  const teams = teamsIn(league, tonight(league, serverNow())).length;

  /** @param {Pass[]} passes */
  function sheets(passes) {
    const pass = passes.find(({ team }) => team === null);
    /** @param {number} table */
    const face = (table) => html`
      <div class="tent-number"><p class="display">Table <b class="numeral">${table}</b></p>${pips()}<p class="eyebrow">${league.name}</p></div>
      ${pass && scanOrType(pass)}`;
    return papers(
      "tent",
      Array.from(
        { length: Math.max(1, Math.floor(teams / entrantsPerTable(league.rules))) },
        (_, place) =>
          html`<div class="tent-face far" aria-hidden="true">${face(place + 1)}</div><div class="tent-face">${face(place + 1)}</div>`,
      ),
    );
  }
  return h(WithPasses, { league, sheets });
}
