import { leaguePath } from "../client/api.js";
import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { PointsTable } from "../kit/points-table.js";
import { Qr } from "../kit/qr.js";
import { isSingleNight } from "../league/format.js";
import { houseRules } from "../league/house-rules.js";
import { highestFirst } from "../league/tricks.js";
import { letterhead, papers } from "./paper.js";

/** @import { League } from "../client/shapes.js" */

/** One page, made from the league's settings. @param {{league: League}} props */
export function RuleSheet({ league }) {
  const sheet = html`${letterhead(league.name, "House rules")}
    <div class="rule-columns">
      <section>
        <h3>Trump, high to low</h3>
        <p class="rule-cards">${highestFirst("H", "H").map((card) => h(PlayingCard, { card }))}</p>
        <p>With hearts as trump, the jack of diamonds is a heart. Other suits run ace down. Follow suit if you can.</p>
      </section>
      <section><h3>Points</h3>${h(PointsTable, { rules: league.rules })}</section>
      ${houseRules(league.rules).map(
        ({ title, sentences }) =>
          html`<section><h3>${title}</h3><ul>${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul></section>`,
      )}
      <section class="rule-follow">
        ${h(Qr, { src: `${leaguePath(league.slug)}/qr.svg`, label: "QR code for the league’s page" })}
        <p class="grow"><b>Scan for tonight’s scores and ${isSingleNight(league.rules) ? "" : "the season’s "}standings.</b></p>
      </section>
    </div>`;
  return papers("rule-sheet", [sheet]);
}
