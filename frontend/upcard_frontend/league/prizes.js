import { teamName } from "./teams.js";

/** @import { League, LeaguePrize, Playoffs, Rules, Standings, TeamId } from "../client/shapes.js" */

/** @param {Rules} rules */
export const nightPrize = (rules) =>
  [rules.weekly_prize, rules.player_prize && `Each player: ${rules.player_prize}`]
    .filter(Boolean)
    .join(" · ");

/** Who played for a week's winner, substitutes included. @param {Standings | null} season @param {number} number */
export const winningPlayers = (season, number) =>
  season?.weekly_winners.find(({ week }) => week === number)?.players.join(" & ") ?? "";

/** How the final was won. @param {League} league @param {Playoffs} playoffs */
export function championsReason(league, { rounds, champion }) {
  const { game } = rounds[rounds.length - 1].matches[0];
  if (!game) return "Won the final by a walkover.";
  const [mine, theirs] = /** @type {("a" | "b")[]} */ (game.teams.a === champion ? ["a", "b"] : ["b", "a"]);
  const margin = game.ended_by === "forfeit" ? "by forfeit" : `${game.score[mine]}–${game.score[theirs]}`;
  return `Beat ${teamName(league, game.teams[theirs])} ${margin} in the final.`;
}

/**
 * The league's prize, worded for the holder of one of the two titles. Empty if it goes with the other.
 * @param {League} league @param {LeaguePrize} prize @param {LeaguePrize["goes_to"]} title @param {TeamId} holder
 */
export function prizeWith(league, { goes_to, text, team }, title, holder) {
  if (goes_to !== title) return "";
  return team === null || team === holder ? text : `${text} (passes to ${teamName(league, team)})`;
}
