// Who is in a week, how teams are listed, and who is named under them.

/** @import { League, TeamId } from "../client/shapes.js" */
/**
 * A player, those who had the place before, earliest first, and those who stand in for a week.
 * @typedef {{name: string, predecessors?: {name: string, last_week: number}[], substitutes?: {week: number, name: string}[]}} Seat
 */

/** @template {{name: string}} T @param {T[]} teams */
export const byName = (teams) => [...teams].sort((x, y) => x.name.localeCompare(y.name));

/** A team's own players as of a week; by default, its latest. @param {{players: Seat[]}} team @param {number} [week] */
export const regulars = ({ players }, week = Infinity) =>
  players.map(({ name, predecessors }) => predecessors?.find((each) => week <= each.last_week)?.name ?? name);

/** Who plays for a team in a week, substitutes included. @param {{players: Seat[]}} team @param {number} [week] */
export const lineup = (team, week) =>
  regulars(team, week).map(
    (name, place) => team.players[place].substitutes?.find((each) => each.week === week)?.name ?? name,
  );

/** Empty for a team that is named after these players. @param {string} name @param {string[]} players */
export const playersUnder = (name, players) => (name === players.join(" & ") ? "" : players.join(" & "));

/** Whether a team is still in the league in a week. @param {{withdrawn_week: number | null}} team @param {number} week */
export const isIn = ({ withdrawn_week }, week) => withdrawn_week === null || week < withdrawn_week;

/** The teams that have not withdrawn by a week, by name. @param {League} league @param {number} week */
export const teamsIn = (league, week) => byName(league.teams.filter((team) => isIn(team, week)));

/** @param {League} league @param {TeamId | null} id */
export const teamName = (league, id) => league.teams.find((team) => team.id === id)?.name ?? "";

/**
 * "Ann & Bo", as in that week; empty where that is the entrant's own name.
 * @param {League} league @param {TeamId | null} id @param {number} week @param {typeof lineup} [which] or `regulars`
 */
export function playerNames(league, id, week, which = lineup) {
  const team = league.teams.find((team) => team.id === id);
  return team ? playersUnder(team.name, which(team, week)) : "";
}

/** "Aces, Jokers, and Bower Hour" @param {League} league @param {TeamId[]} teams */
export const teamNames = (league, teams) =>
  new Intl.ListFormat("en").format(teams.map((team) => teamName(league, team)));

/** What to say beside a name in the standings, if anything. @param {{eligible: boolean, withdrawn: boolean}} row */
export function markOn({ eligible, withdrawn }) {
  if (withdrawn) return "withdrawn";
  return eligible ? "" : "not eligible";
}
