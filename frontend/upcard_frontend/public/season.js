import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { Notice } from "../kit/notice.js";
import { StandingsTable } from "../kit/standings-table.js";
import { awaiting, Empty } from "../kit/states.js";
import { counted, hasPlayed, record } from "../league/figures.js";
import { orderInWords } from "../league/format-words.js";
import { playoffTitle, seasonTitle } from "../league/prizes.js";
import { teamNames } from "../league/teams.js";
import { Honor, teamPath } from "./honor.js";
import { Race } from "./race.js";

/** @import { Live } from "../client/live.js" */
/** @import { League, SeasonRow, Standings } from "../client/shapes.js" */

/** The season's top team and the playoff champion, each with its own card. @param {{live: Live, league: League, season: Standings}} props */
export function Titles({ live, league, season }) {
  const night = league.weeks.find((week) => week.playoff);
  const playoffs = (night && live.weekNumbered(night.number).value?.bracket) ?? null;
  const titles = [seasonTitle(league, season), playoffTitle(league, playoffs)];
  if (!titles.some(Boolean)) return null;
  return html`<div class="columns titles">${titles.map((title) => title && h(Honor, { league, ...title }))}</div>`;
}

/** @param {import("./shapes.js").PageProps} props */
export function SeasonPage({ live, league }) {
  const { answer: season, error } = useSeason(league);
  if (!season) return awaiting(error);
  const { standings: rows, prize } = season;
  const nights = league.weeks.filter((week) => !week.playoff);
  const stake =
    prize.text &&
    html`<p class="muted">The ${prize.goes_to === "season" ? "season winner" : "playoff champion"} gets: ${prize.text}</p>`;
  if (!rows.some(hasPlayed)) {
    return h(
      Empty,
      { title: "The season hasn’t started", message: "Standings appear after the first game." },
      stake,
    );
  }

  const columns = nights.map(({ number, status }) => ({
    heading: html`<a href="/l/${league.slug}/weeks/${number}">Wk ${number}</a>`,
    cell: (/** @type {SeasonRow} */ row) =>
      status === "cancelled" ? html`<small class="muted">off</small>` : weekCell(row, number, league.rules),
  }));
  const closed = nights.filter((week) => week.status === "closed").length;
  const ties = season.finished ? season.level.map((teams) => teamNames(league, teams)) : [];
  return html`
    <div><p class="eyebrow">${closed} of ${counted(nights.filter((week) => week.status !== "cancelled").length, "week")} played</p><h2>The season</h2></div>
    ${h(Titles, { live, league, season })}
    ${ties.map((tied) => h(Notice, {}, `${tied} are tied, and draw for high card.`))}
    <section class="card stack tight season">
      <h3>Standings</h3>
      <p class="muted small narrow-only">Slide sideways for each week.</p>
      ${h(StandingsTable, { rows, rules: league.rules, caption: "Season standings", winner: season.winner?.team, link: (team) => teamPath(league, team), columns })}
      <p class="muted small">
        ${orderInWords(league.rules)}. A bye is a win. Gold marks a week’s winner.
        A star marks a week with missed games, which count as losses.
        ${league.rules.best_weeks && ` Only the best ${counted(league.rules.best_weeks, "week")} will count: the rest are struck out.`}
      </p>
    </section>
    ${h(Race, { rows, rules: league.rules })}
    ${stake}`;
}

/** @param {SeasonRow} row @param {number} number @param {League["rules"]} rules */
function weekCell(row, number, rules) {
  const week = row.weeks.find((played) => played.week === number);
  if (!week || !hasPlayed(week)) return null;
  return html`<span class="${week.won ? "week-won" : ""} ${week.dropped ? "week-dropped" : ""}">${rules.rank_by === "points" ? week.points_for : record(week)}</span>
    ${week.dropped && html`<span class="visually-hidden">, dropped</span>`}
    ${week.won && html`<span class="visually-hidden">, won the week</span>`}
    ${week.missed > 0 && html`<span class="week-missed" aria-hidden="true">*</span><span class="visually-hidden">, ${week.missed} missed</span>`}`;
}
