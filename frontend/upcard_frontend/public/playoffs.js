import { Unreachable } from "../client/api.js";
import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Announcer } from "../kit/announcer.js";
import { Bracket } from "../kit/bracket.js";
import { Clocks } from "../kit/clocks.js";
import { awaiting, Empty } from "../kit/states.js";
import { clockFaces } from "../league/clock-face.js";
import { briefState } from "../league/game-state.js";
import { playoffTitle } from "../league/prizes.js";
import { nightTime } from "../league/times.js";
import { Honor } from "./honor.js";

/** @import { League, Week } from "../client/shapes.js" */

/** @param {{league: League, week: Week}} props */
export function PlayoffNight({ league, week }) {
  const playoffs = week.bracket;
  if (!playoffs) {
    const message = "It is seeded from the season’s standings on playoff night.";
    return h(
      Empty,
      { title: "No bracket yet", message },
      html`<a class="button" href="/l/${league.slug}/season">See the season</a>`,
    );
  }
  const title = playoffTitle(league, playoffs);
  const state = briefState(week, tickingNow());
  return html`${title && h(Honor, { league, ...title })}${h(Bracket, { playoffs, teams: league.teams, state })}`;
}

/** @param {import("./shapes.js").PageProps} props */
export function PlayoffsPage({ live, league }) {
  const night = league.weeks.find((week) => week.playoff);
  if (!night) return h(Empty, { title: "This league has no playoffs", message: "The standings decide it." });
  const week = live.weekNumbered(night.number).value;
  return html`
    <div class="row spread">
      <div><p class="eyebrow">${nightTime(night)}</p><h2>Playoffs</h2></div>
      <div class="week-clocks">${week && h(Clocks, { ...clockFaces(week, tickingNow()), round: week.current_round })}</div>
    </div>
    ${
      week
        ? [h(PlayoffNight, { league, week }), h(Announcer, { league, week })]
        : awaiting(live.unreachable.value && new Unreachable())
    }`;
}
