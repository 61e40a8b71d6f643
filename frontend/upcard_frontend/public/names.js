/** @import { League, TeamId } from "../client/shapes.js" */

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
