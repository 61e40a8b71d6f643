import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { ShareResults } from "../../kit/share-results.js";
import { playoffTitle, sidePrizesWon, weekTitle } from "../../league/prizes.js";
import { leagueLink } from "../links.js";
import { useStandings } from "../reading.js";
import { nextSeasonTiles } from "../season/next-season-tiles.js";
import { sendPreviewed } from "../sending.js";
import { Tiles } from "../tiles.js";
import { Winner } from "../winner.js";
import { useWriting } from "../writing.js";
import { CardsDrawn } from "./high-card.js";

/** @import { Night } from "./night.js" */

/** @param {Night} night */
function winner({ live, league, week, path }) {
  const won = week.playoff ? playoffTitle(league, week.bracket) : weekTitle(league, week);
  const cards = h(CardsDrawn, { live, path, draws: week.card_draws });
  return won
    ? h(Winner, { league, won }, cards)
    : [h(Notice, { title: "The night has no winner yet" }), cards];
}

/** @param {Night} night */
function sidePrizes({ league, week }) {
  const won = sidePrizesWon(league, week);
  if (!won.length) return null;
  return html`<ul class="card list" aria-label="Side prizes">
    ${won.map(({ name, winners, prize }) => html`<li><span class="eyebrow">${name}</span><p><strong>${winners}</strong> · ${prize}</p></li>`)}
  </ul>`;
}

/** A closed night: who won, why, and what they get. @param {{night: Night}} props */
export function Result({ night }) {
  const { write, busy, problem } = useWriting(night.live);
  // Read now, so that the Season tab has them once the laptop has gone home.
  useStandings(night.live);
  const isLastNight = night.league.weeks.every(({ status }) => status !== "open");

  const reopen = () =>
    sendPreviewed(
      "POST",
      `${night.path}/reopen`,
      {},
      {
        title: "Reopen the night?",
        saying: [
          "Scorecards that came after closing will count, except in games that you ruled on. To correct one score, just tap its game.",
        ],
        action: "Reopen",
      },
    );

  return html`${winner(night)}${sidePrizes(night)}
    ${
      !night.offline &&
      html`<div class="row winner-actions">
        ${h(ShareResults, { league: night.league, week: night.week })}
        <a class="button" href=${leagueLink(night.league.slug, "exports")}>Tell the group chat</a>
        <a class="button" href="${leaguePath(night.league.slug)}/weekly-winners.csv" download>Winners as CSV</a>
        <button type="button" class="button" disabled=${busy} onClick=${() => write(reopen)}>Reopen</button>
      </div>
      ${isLastNight && h(Tiles, { tiles: nextSeasonTiles(night.league) })}`
    }
    ${problem}`;
}
