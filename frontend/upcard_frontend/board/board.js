import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { AbsentLeague } from "../kit/absent-league.js";
import { Announcer } from "../kit/announcer.js";
import { Clocks } from "../kit/clocks.js";
import { Empty, Loading } from "../kit/states.js";
import { clockFaces } from "../league/clock-face.js";
import { isSingleNight } from "../league/format.js";
import { roomRound, roundHeading } from "../league/rounds.js";
import { seatsByName } from "../league/seats.js";
import { nightTime } from "../league/times.js";
import { weekName, weekOnShow } from "../league/tonight.js";
import { useEffect } from "../vendor/hooks.js";
import { Draw, drawIsOnShow } from "./draw.js";
import { fitted } from "./fitted.js";
import { Footer } from "./footer.js";
import { useHorn } from "./horn.js";
import { usePages } from "./paging.js";
import { Playoffs } from "./playoffs.js";
import { FEW_SEATS, Seats, seatsAreOnShow } from "./seats.js";
import { Standings } from "./standings.js";
import { Tables } from "./tables.js";
import { Welcome } from "./welcome.js";
import { NightWinner } from "./winner.js";

/** @import { Live } from "../client/live.js" */
/** @import { League, Round, Week } from "../client/shapes.js" */

const SMALL_CLOCKS_A_PAGE = 3;

/** The bar's screen. It follows the night by itself. @param {{live: Live}} props */
export function Board({ live }) {
  const now = tickingNow();
  const league = live.missing.value ? null : live.league.value;
  const week = league && live.weekNumbered(weekOnShow(league, now)).value;
  const round = roomRound(week);
  useHorn(week, now);
  useEffect(() => {
    if (league) document.title = `Board · ${league.name}`;
  }, [league?.name]);
  if (!league) return h(AbsentLeague, { live });

  const connected = live.connected.value;
  return html`<div class="board baize ${connected ? "" : "not-live"}">
    <header class="board-head">
      <div class="grow">
        <h1>${fitted(league.name)}</h1>
        <p class="board-stage">${week && stage(league, week, round)}</p>
      </div>
      ${week && h(BoardClocks, { week, now })}
    </header>
    <main class="board-scene ${week?.bracket?.champion ? "champion" : ""}">
      ${week ? scene(league, week, round, now, connected) : h(Loading, {})}
      ${week && h(Announcer, { league, week })}
    </main>
    ${h(Footer, { live, league })}
  </div>`;
}

/** @param {{week: Week, now: number}} props */
function BoardClocks({ week, now }) {
  const { main, others } = clockFaces(week, now);
  return h(Clocks, { main, others: usePages(others, SMALL_CLOCKS_A_PAGE).shown, round: week.current_round });
}

/** @param {League} league @param {Week} week @param {Round | undefined} round */
function stage(league, week, round) {
  const moment = round && week.status === "open" ? roundHeading(week, round.number) : nightTime(week);
  if (isSingleNight(league.rules)) return moment;
  return `${week.playoff ? "Playoffs" : weekName(week)} · ${moment}`;
}

/** @param {League} league @param {Week} week @param {Round | undefined} round @param {number} now @param {boolean} connected */
function scene(league, week, round, now, connected) {
  if (week.status === "cancelled")
    return h(Empty, { title: "No cards tonight", message: "This night is canceled." });
  if (week.bracket) return h(Playoffs, { league, week, playoffs: week.bracket, now, connected });
  if (week.status === "closed" && !week.playoff) return h(NightWinner, { league, week });
  if (!round) return h(Welcome, { league, week });
  if (drawIsOnShow(round, now)) return h(Draw, { key: round.draw?.at, league, round });
  const standings = h(Standings, {
    key: "standings",
    title: "Tonight",
    rules: week.rules,
    rows: week.standings,
    winner: week.winner?.team,
  });
  if (seatsAreOnShow(week, round, now)) {
    const seats = seatsByName(league, round);
    return [h(Seats, { key: `seats ${round.number}`, seats }), seats.length <= FEW_SEATS && standings];
  }
  return [h(Tables, { key: round.number, league, week, round, now, connected }), standings];
}
