import { Unreachable } from "../client/api.js";
import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Announcer } from "../kit/announcer.js";
import { Clocks } from "../kit/clocks.js";
import { Notice } from "../kit/notice.js";
import { ShareResults } from "../kit/share-results.js";
import { StandingsTable } from "../kit/standings-table.js";
import { awaiting, Empty } from "../kit/states.js";
import { clockFaces } from "../league/clock-face.js";
import { isSingleNight } from "../league/format.js";
import { weekTitle } from "../league/prizes.js";
import { hasBegun } from "../league/rounds.js";
import { teamNames } from "../league/teams.js";
import { nightTime } from "../league/times.js";
import { nightName, weekName, weekOnShow } from "../league/tonight.js";
import { Honor, SidePrizes, teamPath } from "./honor.js";
import { NoSuchPage } from "./no-such-page.js";
import { PlayoffNight } from "./playoffs.js";
import { RoundCard } from "./round.js";

/** @import { League, Round, Week } from "../client/shapes.js" */

/** Tonight, or any week. @param {import("./shapes.js").PageProps} props */
export function WeekPage({ live, league, params }) {
  const now = tickingNow();
  const number = params.week ? Number(params.week) : weekOnShow(league, now);
  const night = league.weeks.find((week) => week.number === number);
  if (!night) return h(NoSuchPage, { league, what: "week" });
  const week = live.weekNumbered(number).value;

  return html`
    <div class="row spread">
      <div><p class="eyebrow">${nightTime(night)}</p><h2>${nightName(league, night)}</h2></div>
      <div class="week-clocks">${week && h(Clocks, { ...clockFaces(week, now), round: week.current_round })}</div>
    </div>
    ${week ? results(league, week, now) : awaiting(live.unreachable.value && new Unreachable())}
    ${week && h(ShareResults, { league, week })}
    ${week && h(Announcer, { league, week })}
    ${!isSingleNight(league.rules) && weekLinks(league, number)}`;
}

/** @param {League} league @param {number} shown */
const weekLinks = ({ slug, weeks }, shown) => html`<nav class="row" aria-label="Weeks">
  ${weeks.map(
    (
      week,
    ) => html`<a class="button small ${week.number === shown ? "primary" : ""}" href="/l/${slug}/weeks/${week.number}"
      aria-current=${week.number === shown ? "true" : undefined}>${weekName(week)}</a>`,
  )}
</nav>`;

/** @param {League} league @param {Week} week @param {number} now */
function results(league, week, now) {
  if (week.status === "cancelled")
    return h(Empty, { title: "This night is canceled", message: "It counts for nobody." });
  if (week.playoff) return h(PlayoffNight, { league, week });
  const rounds = week.rounds.filter(hasBegun);
  if (!rounds.length) {
    return h(Empty, {
      title: "No cards dealt yet",
      message: "Tables and scores appear here from the first draw.",
    });
  }
  const open = week.status === "open";
  // While the night is on, the room's game comes first, and then the latest.
  const isRooms = (/** @type {Round} */ round) => Number(round.number === week.current_round);
  if (open) rounds.sort((x, y) => isRooms(y) - isRooms(x) || y.number - x.number);
  const [first, ...rest] = rounds.map((round) =>
    h(RoundCard, { key: round.number, league, week, round, now }),
  );
  const standings = html`<section class="card stack tight week-standings">
    <h3>${open ? "Standings so far" : "Final standings"}</h3>
    ${h(StandingsTable, { rows: week.standings, rules: week.rules, winner: week.winner?.team, link: (team) => teamPath(league, team) })}
  </section>`;
  return html`${!open && [h(Verdict, { league, week }), h(SidePrizes, { league, week })]}
    <div class="week" style=${{ "--rounds": rounds.length }}>${open ? [first, standings] : [standings, first]}${rest}</div>`;
}

/** @param {{league: League, week: Week}} props */
function Verdict({ league, week }) {
  const title = weekTitle(league, week);
  if (title) return h(Honor, { league, ...title });
  const tied = teamNames(league, week.level);
  return tied ? h(Notice, { title: "Tied for first" }, `${tied} draw for high card.`) : null;
}
