// What every part of the night screen is given, and where the night has got to.

import { weekPath } from "../../client/api.js";
import { secondsUntil } from "../../league/times.js";

/** @import { Live } from "../../client/live.js" */
/** @import { League, Round, TeamId, Week } from "../../client/shapes.js" */

/**
 * @typedef {object} Night
 * @property {Live} live
 * @property {League} league
 * @property {Week} week
 * @property {string} path the week's, in the API
 * @property {(team: TeamId) => string} name
 */

const AND = new Intl.ListFormat("en");

/** @param {League} league @returns {(team: TeamId) => string} */
export const namesIn = (league) => (team) => league.teams.find(({ id }) => id === team)?.name ?? "A team";

/** "A, B, and C" @param {string[]} names */
export const inWords = (names) => AND.format(names);

/** @param {Live} live @param {League} league @param {Week} week @returns {Night} */
export const nightOf = (live, league, week) => ({
  live,
  league,
  week,
  path: weekPath(league.slug, week.number),
  name: namesIn(league),
});

/** "Game 2", or "Semifinals". @param {Week} week @param {number} round */
export const roundName = (week, round) => week.bracket?.rounds[round - 1]?.name ?? `Game ${round}`;

/** @param {Round} round */
export const unfinished = (round) => round.games.filter((game) => game.status !== "final");

/** @param {Round} round */
export const seatedIn = (round) => [
  ...round.games.flatMap(({ teams }) => [teams.a, teams.b]),
  ...(round.bye === null ? [] : [round.bye]),
];

/** The teams that are here and have neither a game nor the bye. @param {Week} week @param {Round} round */
export function standingIn(week, round) {
  if (week.playoff || week.status !== "open") return [];
  return [...(round.present ? round.unaccounted : week.attendance)];
}

/** @param {Round} round */
export const hasBegun = (round) => round.clock !== null || seatedIn(round).length > 0;

/** Null where the room has no clock. @param {Round} round @param {number} now */
export const secondsLeft = (round, now) =>
  round.deadline ? secondsUntil(round.deadline, now) : (round.clock?.seconds_left ?? null);

/** Whether the room is still playing it. @param {Week} week @param {Round} round @param {number} now */
export function isInPlay(week, round, now) {
  const mayYetSitDown = standingIn(week, round).length > 1;
  return secondsLeft(round, now) !== 0 && (unfinished(round).length > 0 || mayYetSitDown);
}

/** @param {Week} week @param {Round | null} from @param {Round} to @param {number} now */
function hasMovedOn(week, from, to, now) {
  if (week.playoff) return !from || unfinished(from).length === 0;
  const isRoomPlaying = from?.clock && isInPlay(week, from, now);
  return hasBegun(to) && (!isRoomPlaying || standingIn(week, to).length < 2);
}

/**
 * The round that the room is on; null before the first. One table that runs ahead of the room's clock, or picks a
 * far-off round by mistake, does not move it.
 * @param {Week} week @param {number} now
 */
export function currentRound(week, now) {
  const { rounds } = week;
  if (week.playoff && !week.bracket) return null;
  let current = rounds.filter((round) => round.clock || round.draw).at(-1) ?? null;
  for (const next of rounds.slice(current?.number ?? 0)) {
    if (!hasMovedOn(week, current, next, now)) break;
    current = next;
  }
  return current;
}
