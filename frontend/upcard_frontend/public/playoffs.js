import { Unreachable } from "../client/api.js";
import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Announcer } from "../kit/announcer.js";
import { Bracket } from "../kit/bracket.js";
import { awaiting, Empty } from "../kit/states.js";
import { doubtAt } from "../league/game-state.js";
import { championsReason, prizeWith } from "../league/prizes.js";
import { dayName } from "../league/times.js";
import { Honor } from "./honor.js";

/** @import { League, Playoffs } from "../client/shapes.js" */

/** @param {{league: League, playoffs: Playoffs | null}} props */
export function Champion({ league, playoffs }) {
  if (!playoffs || playoffs.champion === null) return null;
  const { champion: team, prize } = playoffs;
  return h(Honor, {
    league,
    title: "Playoff champion",
    team,
    reason: championsReason(league, playoffs),
    prize: prizeWith(league, prize, "playoffs", team),
  });
}

/** @param {{league: League, playoffs: Playoffs | null}} props */
export function PlayoffNight({ league, playoffs }) {
  if (!playoffs) {
    const message = "It is seeded from the season’s standings on playoff night.";
    return h(
      Empty,
      { title: "No bracket yet", message },
      html`<a class="button" href="/l/${league.slug}/season">See the season</a>`,
    );
  }
  return html`${h(Champion, { league, playoffs })}${h(Bracket, { playoffs, teams: league.teams, doubt: doubtAt(tickingNow()) })}`;
}

/** @param {import("./site.js").PageProps} props */
export function PlayoffsPage({ live, league }) {
  const night = league.weeks.find((week) => week.playoff);
  if (!night)
    return h(Empty, { title: "This league has no playoffs", message: "The season’s standings decide it." });
  const week = live.weekNumbered(night.number).value;
  return html`
    <div><p class="eyebrow">${dayName(night.date)}</p><h2>Playoffs</h2></div>
    ${
      week
        ? [h(PlayoffNight, { league, playoffs: week.bracket }), h(Announcer, { league, week })]
        : awaiting(live.unreachable.value && new Unreachable())
    }`;
}
