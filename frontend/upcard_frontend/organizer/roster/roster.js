// The organizer's own view of a league's people, which has their contact details.

import { Unreachable } from "../../client/api.js";
import { serverNow } from "../../client/clock.js";
import { html } from "../../client/html.js";
import { playersUnder } from "../../league/teams.js";
import { dayName } from "../../league/times.js";
import { tonight, weekName } from "../../league/tonight.js";
import { lastHeard, leagueOf, useResource } from "../reading.js";

/** @import { Live } from "../../client/live.js" */
/** @import { League, Roster, RosterTeam } from "../../client/shapes.js" */
/** @typedef {{league: League, live: Live, team: RosterTeam}} TeamProps */

/**
 * Reads the roster. With no network it is what this page last read, since contact details are not kept on the device.
 * @param {Live} live
 * @returns {{roster: Roster | null, league: League, state: unknown}} `state` says that it is loading, failed or stale
 */
export function useRoster(live) {
  const { answer, error, meanwhile } = useResource(live, "roster");
  const league = leagueOf(live);
  const stale =
    error instanceof Unreachable &&
    lastHeard(league, live.heardAt.value, "Changes and contact details need a connection.");
  return { roster: answer, league, state: stale || (!answer && meanwhile) };
}

/** Tonight, or the next night to be played. @param {League} league */
export const comingWeek = (league) => tonight(league, serverNow());

/** @param {League["weeks"]} weeks */
export const weekOptions = (weeks) =>
  weeks.map((week) => ({
    value: week.number,
    label: `${weekName(week)} · ${dayName(week.date)}`,
  }));

/** A team's name, over its players unless it is named after them. @param {string} name @param {string[]} players */
export function teamLines(name, players) {
  const under = playersUnder(name, players);
  return html`<strong>${name}</strong>${under && html`<small>${under}</small>`}`;
}

/** @param {string} href @param {string} label */
export const backLink = (href, label) => html`<a class="roster-back" href=${href}>← ${label}</a>`;
