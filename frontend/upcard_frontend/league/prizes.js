// Who holds each title, why, and what they get.

import { ordinal } from "./figures.js";
import { isSingleNight, rotates } from "./format.js";
import { playerNames, regulars, teamName, teamNames } from "./teams.js";

/** @import { League, LeaguePrize, Playoffs, Rules, Standings, TeamId, Week } from "../client/shapes.js" */

/**
 * @typedef {object} Title
 * @property {string} title
 * @property {TeamId} team
 * @property {string} players those who won it
 * @property {string} reason
 * @property {string} prize empty if there is none, or another team gets it
 * @property {string} note why the prize has passed down, if it has
 */

/** What each of a winning team's players gets. Someone who wins alone has only the night's prize. @param {Rules} rules */
export const playerPrize = (rules) => (rotates(rules) ? "" : rules.player_prize);

const SIDE_PRIZES = { last: "Last place", most_loners: "Most loners", high_game: "High game" };

/** "2nd place", "Most loners" @param {Rules["side_prizes"][number]} side */
export const sidePrizeName = (side) =>
  side.for === "place" ? `${ordinal(side.place ?? 0)} place` : SIDE_PRIZES[side.for];

/** The side prizes that somebody won. @param {League} league @param {Pick<Week, "side_prizes">} week */
export const sidePrizesWon = (league, { side_prizes }) =>
  side_prizes
    .filter(({ teams }) => teams.length > 0)
    .map((side) => ({ ...side, name: sidePrizeName(side), winners: teamNames(league, side.teams) }));

/** @param {Rules} rules */
const nightPrize = (rules) =>
  [rules.weekly_prize, playerPrize(rules) && `Each player: ${playerPrize(rules)}`]
    .filter(Boolean)
    .join(" · ");

/** How the final was won. @param {League} league @param {Playoffs} playoffs */
function championsReason(league, { rounds, champion }) {
  const { game } = rounds[rounds.length - 1].matches[0];
  if (!game) return "Won the final by a walkover.";
  const [mine, theirs] = /** @type {("a" | "b")[]} */ (game.teams.a === champion ? ["a", "b"] : ["b", "a"]);
  const margin = game.ended_by === "forfeit" ? "by forfeit" : `${game.score[mine]}–${game.score[theirs]}`;
  return `Beat ${teamName(league, game.teams[theirs])} ${margin} in the final.`;
}

/**
 * The league's prize goes with one of the two titles, and is shown only beside the team that gets it.
 * @param {LeaguePrize} prize @param {LeaguePrize["goes_to"]} title @param {TeamId} holder
 */
function leaguePrize({ goes_to, team, text, note }, title, holder) {
  if (goes_to !== title) return { prize: "", note: "" };
  return { prize: team === holder ? text : "", note: note ?? "" };
}

/** @param {League} league @param {Week} week one that is closed @returns {Title | null} */
export function weekTitle(league, { number, winner, rules }) {
  if (!winner) return null;
  const { team, reason } = winner;
  const players = playerNames(league, team, number);
  const title = isSingleNight(league.rules) ? "Winner" : `Week ${number} winner`;
  return { title, team, players, reason, prize: nightPrize(rules), note: "" };
}

/** The season's winner, or until it is over, its leader. @param {League} league @param {Standings} season @returns {Title | null} */
export function seasonTitle(league, { winner, finished, prize }) {
  if (!winner || isSingleNight(league.rules)) return null;
  const { team, reason } = winner;
  const title = finished ? "Season winner" : "Leading the season";
  const players = playerNames(
    league,
    team,
    Math.min(league.current_week, league.rules.regular_weeks),
    regulars,
  );
  return { title, team, players, reason, ...leaguePrize(prize, "season", team) };
}

/** @param {League} league @param {Playoffs | null} playoffs @returns {Title | null} */
export function playoffTitle(league, playoffs) {
  if (!playoffs || playoffs.champion === null) return null;
  const { champion: team, week, prize } = playoffs;
  const players = playerNames(league, team, week);
  const reason = championsReason(league, playoffs);
  return { title: "Playoff champion", team, players, reason, ...leaguePrize(prize, "playoffs", team) };
}
