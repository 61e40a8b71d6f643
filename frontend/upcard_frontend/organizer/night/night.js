// What every part of the night screen is given.

import { weekPath } from "../../client/api.js";
import { secondsLeft } from "../../league/clock-face.js";
import { seatedAt } from "../../league/sides.js";
import { teamName, teamsIn } from "../../league/teams.js";
import { leagueOf } from "../reading.js";

/** @import { Live } from "../../client/live.js" */
/** @import { League, Round, TeamId, Week } from "../../client/shapes.js" */

/**
 * One week, always as last heard: whatever reads `league`, `week` or `offline` is drawn again when it changes.
 * @typedef {object} Night
 * @property {Live} live
 * @property {League} league
 * @property {Week} week
 * @property {boolean} offline
 * @property {string} path the week's, in the API
 * @property {(team: TeamId) => string} name
 */

/** @param {Live} live @param {number} number @returns {Night} */
export const nightOf = (live, number) => ({
  live,
  get league() {
    return leagueOf(live);
  },
  get week() {
    return live.weekNumbered(number).value ?? unheardWeek(leagueOf(live), number);
  },
  get offline() {
    return live.unreachable.value;
  },
  path: weekPath(leagueOf(live).slug, number),
  name: (team) => teamName(leagueOf(live), team),
});

/** Enough of a week that this device has never heard for it to be run offline. @param {League} league @param {number} number */
function unheardWeek(league, number) {
  const members = teamsIn(league, number).map(({ id }) => id);
  const rounds = Array.from({ length: league.rules.games_per_night }, (_, before) => ({
    ...{
      number: before + 1,
      name: `Game ${before + 1}`,
      drawn: false,
      draw: null,
      clock: null,
      deadline: null,
    },
    ...{ games: [], byes: [], present: null, absent: [], unaccounted: [] },
  }));
  const week = {
    ...league.weeks.find((each) => each.number === number),
    ...{ rules: league.rules, members, attendance: members, rounds, current_round: null, bracket: null },
    ...{ clocks: [], had_bye: [], standings: [], card_draws: [], needs_attention: [] },
  };
  return /** @type {Week} */ (/** @type {unknown} */ (week));
}

/** @param {Round} round */
export const unfinished = (round) => round.games.filter((game) => game.status !== "final");

/** The teams with a game or a bye. @param {Round} round */
export const seatedIn = (round) => [...round.games.flatMap(seatedAt), ...round.byes];

/** The teams that are here and have neither a game nor the bye. @param {Week} week @param {Round} round */
export function standingIn(week, round) {
  if (week.playoff || week.status !== "open") return [];
  return [...(round.present ? round.unaccounted : week.attendance)];
}

/** Seconds on the room's clock; null where it has none. @param {Round} round @param {number} now */
export const roomSeconds = ({ clock, deadline }, now) => clock && secondsLeft({ ...clock, deadline }, now);

/** The clocks that still decide a game of a round. @param {Week} week @param {Round} round */
export const clocksOf = (week, round) => week.clocks.filter((clock) => clock.round === round.number);

/** Whether any table is still playing it within its time. @param {Week} week @param {Round} round @param {number} now */
export function isInPlay(week, round, now) {
  if (round.clock) return clocksOf(week, round).some((clock) => secondsLeft(clock, now) > 0);
  return unfinished(round).length > 0 || standingIn(week, round).length > 1;
}
