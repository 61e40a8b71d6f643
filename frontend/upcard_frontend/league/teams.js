// Who is in a week, how teams are listed, and who is named under them.

/** @import { League, TeamId } from "../client/shapes.js" */
/** @typedef {{name: string, substitutes?: {week: number, name: string}[]}} Seat a player, and who stands in for them */

/** @template {{name: string}} T @param {T[]} teams */
export const byName = (teams) => [...teams].sort((x, y) => x.name.localeCompare(y.name));

/**
 * A team's players, with any substitutes for `week` in their places.
 * @param {{players: Seat[]}} team @param {number} [week]
 */
export const lineup = ({ players }, week) =>
  players.map(({ name, substitutes }) => substitutes?.find((each) => each.week === week)?.name ?? name);

/** Empty for a team that is named after these players. @param {string} name @param {string[]} players */
export const playersUnder = (name, players) => (name === players.join(" & ") ? "" : players.join(" & "));

/** Whether a team is still in the league in a week. @param {{withdrawn_week: number | null}} team @param {number} week */
export const isIn = ({ withdrawn_week }, week) => withdrawn_week === null || week < withdrawn_week;

/** The teams that have not withdrawn by a week, by name. @param {League} league @param {number} week */
export const teamsIn = (league, week) => byName(league.teams.filter((team) => isIn(team, week)));

/** @param {League} league @param {TeamId | null} id */
export const teamName = (league, id) => league.teams.find((team) => team.id === id)?.name ?? "";

/** "Ann & Bo" @param {League} league @param {TeamId | null} id */
export const playerNames = (league, id) =>
  league.teams
    .find((team) => team.id === id)
    ?.players.map((player) => player.name)
    .join(" & ") ?? "";

/** "Aces, Jokers, and Bower Hour" @param {League} league @param {TeamId[]} teams */
export const teamNames = (league, teams) =>
  new Intl.ListFormat("en").format(teams.map((team) => teamName(league, team)));
