import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { StandingsTable } from "../../kit/standings-table.js";
import { Empty } from "../../kit/states.js";
import { hasPlayed, record } from "../../league/figures.js";
import { seasonTitle } from "../../league/prizes.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { seasonLinks } from "../menu.js";
import { leagueOf, useStandings } from "../reading.js";
import { Tiles } from "../tiles.js";
import { Winner } from "../winner.js";

/** @import { CalendarWeek, League, SeasonRow, Standings } from "../../client/shapes.js" */

/** Each heading leads to its night, where any result can be corrected. @param {string} slug @param {CalendarWeek} week */
const weekColumn = (slug, { number, status }) => ({
  heading: html`<a href=${leagueLink(slug, `week/${number}`)}>Wk ${number}</a>`,
  cell: (/** @type {SeasonRow} */ row) => {
    const played = row.weeks.find(({ week }) => week === number);
    if (!played) return status === "cancelled" && html`<small class="muted">off</small>`;
    const figure = played.dropped
      ? html`<s>${record(played)}<span class="visually-hidden"> dropped</span></s>`
      : record(played);
    return played.won
      ? html`<span class="badge warn">${figure}<span class="visually-hidden"> won</span></span>`
      : figure;
  },
});

/**
 * A phone has room for the totals or the weeks, so there it offers the choice.
 * @param {{rows: SeasonRow[], rules: League["rules"], winner: number | undefined, columns: ReturnType<typeof weekColumn>[]}} props
 */
function SeasonStandings({ rows, rules, winner, columns }) {
  const [view, setView] = useState("totals");
  /** @param {string} choice @param {string} label */
  const button = (choice, label) =>
    html`<button type="button" class="button small grow" aria-pressed=${view === choice} onClick=${() => setView(choice)}>${label}</button>`;
  return html`<section class="card stack tight season-table" data-view=${view}>
    <h2>Standings</h2>
    <div class="row tight season-views">${button("totals", "Totals")}${button("weeks", "By week")}</div>
    ${h(StandingsTable, { rows, rules, caption: "Season standings", winner, columns })}
    <p class="muted small weeks-key">A ring marks a week’s winner${rules.best_weeks && ", and a line a week that is dropped"}. To correct a result, open its week and tap the game.</p>
  </section>`;
}

/** @param {League} league @param {Standings} season */
function standings(league, season) {
  const { slug, weeks } = league;
  const { standings: rows, winner, finished, level: tied } = season;
  if (!rows.some(hasPlayed)) {
    const message =
      "Standings appear after the first game. Switching in mid-season? Enter the earlier weeks from paper.";
    const start = html`<a class="button" href=${leagueLink(slug, "paper/1")}>Enter week 1 from paper</a>`;
    return h(Empty, { title: "Nothing played yet", message }, start);
  }
  const columns = weeks.filter((week) => !week.playoff).map((week) => weekColumn(slug, week));
  const won = finished && seasonTitle(league, season);
  const draw = html`There is a tie. <a href=${leagueLink(slug, "playoffs")}>Settle it by high card.</a>`;
  return html`${won && h(Winner, { league, won })}
    ${finished && tied.length > 0 && h(Notice, { tone: "warn" }, draw)}
    ${h(SeasonStandings, { rows, rules: league.rules, winner: winner?.team, columns })}`;
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Season({ slug, live }) {
  const { answer, meanwhile, stale } = useStandings(live);
  return html`<h1>Season</h1>
    <nav class="season-links" aria-label="Season">${h(Tiles, { tiles: seasonLinks(slug) })}</nav>
    ${stale}
    ${answer ? standings(leagueOf(live), answer) : meanwhile}`;
}
