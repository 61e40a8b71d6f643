import { Unreachable } from "../client/api.js";
import { h, html } from "../client/html.js";
import { dayName, second } from "../client/time.js";
import { Bracket } from "../kit/bracket.js";
import { Empty } from "../kit/states.js";
import { Announcer } from "./announcer.js";
import { awaiting } from "./fetched.js";
import { doubtAt } from "./game-state.js";
import { championsReason, Honour } from "./honour.js";
import { teamName } from "./names.js";

/** @import { League, LeaguePrize, Playoffs, TeamId } from "../client/shapes.js" */

/**
 * The league's prize, worded for the holder of one of the two titles. Empty if it goes with the other.
 * @param {League} league @param {LeaguePrize} prize @param {LeaguePrize["goes_to"]} title @param {TeamId} holder
 */
export function prizeWith(league, { goes_to, text, team }, title, holder) {
  if (goes_to !== title) return "";
  return team === null || team === holder ? text : `${text} (passes to ${teamName(league, team)})`;
}

/** @param {{league: League, playoffs: Playoffs | null}} props */
export function Champion({ league, playoffs }) {
  if (!playoffs || playoffs.champion === null) return null;
  const { champion: team, prize } = playoffs;
  return h(Honour, {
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
  return html`${h(Champion, { league, playoffs })}${h(Bracket, { playoffs, teams: league.teams, doubt: doubtAt(second.value) })}`;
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
