import { isSingleNight } from "../league/format.js";
import { inPlay, involves, roundHeading } from "../league/rounds.js";
import { opponentsOf, partnerOf } from "../league/sides.js";
import { isIn } from "../league/teams.js";
import { nightTime } from "../league/times.js";
import { isTonight, weekOnShow } from "../league/tonight.js";

/** @import { Game, League, Playoffs, Team, TeamId, Week } from "../client/shapes.js" */
/** @typedef {{title: string, words: string, partner?: TeamId | null, rivals?: TeamId[]}} Directions */

/**
 * Where a team plays next.
 * @param {League} league @param {Week | null} week the one on show @param {Team} team @param {number} now @returns {Directions}
 */
export function whereNext(league, week, team, now) {
  const number = weekOnShow(league, now);
  if (!isIn(team, number))
    return {
      title: "Withdrawn",
      words: isSingleNight(league.rules) ? "Not playing" : `Left the league in week ${team.withdrawn_week}`,
    };
  const isOn = week?.status === "open";
  const thisWeek = isOn && (week.bracket ? inBracket(week.bracket, team.id) : inRounds(week, team.id));
  if (thisWeek) return thisWeek;

  const isDone = week && (week.bracket || turnsOf(week, team.id).length > 0);
  const next = league.weeks.find(
    (night) => night.status === "open" && night.number >= number + (isDone ? 1 : 0),
  );
  if (!next || !isIn(team, next.number))
    return {
      title: isSingleNight(league.rules) ? "That’s the night" : "Season over",
      words: "No more games to play",
    };
  return isTonight(league, next.number, now)
    ? { title: "Tonight", words: "No table yet" }
    : { title: "Next night", words: nightTime(next) };
}

/** @param {string} title @param {Game} game @param {TeamId} team @returns {Directions} */
const atTable = (title, game, team) => ({
  title,
  words: `Table ${game.table}`,
  partner: partnerOf(game, team),
  rivals: opponentsOf(game, team),
});

/** The rounds in which a team has a game or the bye. @param {Week} week @param {TeamId} team */
const turnsOf = (week, team) =>
  week.rounds
    .map(({ number, games, byes }) => ({ number, byes, game: games.find((game) => involves(game, team)) }))
    .filter(({ game, byes }) => game || byes.includes(team));

/** A team stays at a game in play, though its next has been drawn. @param {Week} week @param {TeamId} team @returns {Directions | null} */
function inRounds(week, team) {
  const turns = turnsOf(week, team);
  const begun = turns.filter(({ game }) => game && game.status !== "waiting").pop();
  const turn = begun?.game && inPlay(begun.game) ? begun : turns.pop();
  if (!turn) return null;
  const { game, number } = turn;
  const title = roundHeading(week, number);
  if (!game) return { title, words: "Has the bye" };
  if (game.status !== "final") return atTable(title, game, team);
  return number < week.rounds.length ? { title: "Next table", words: "Waiting for the next draw" } : null;
}

/** @param {Playoffs} playoffs @param {TeamId} team @returns {Directions | null} */
function inBracket({ rounds }, team) {
  const places = rounds.flatMap(({ name, matches }) =>
    matches.filter(({ a, b }) => a === team || b === team).map((match) => ({ name, ...match })),
  );
  const place = places.pop();
  if (!place) return null;
  const { name: title, game, state } = place;
  if (game && game.status !== "final") return atTable(title, game, team);
  return state === "waiting" ? { title, words: "Waiting for an opponent" } : null;
}
