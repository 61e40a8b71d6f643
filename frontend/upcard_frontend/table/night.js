// Works out where a team is in its night, from the last known week and the cards on this phone.

import { blankCard, keyOf } from "../cards/card.js";
import { cards } from "../cards/store.js";
import { involves, opponentIn } from "../league/rounds.js";
import { lineup } from "../league/teams.js";
import { leagueDate, tonight } from "../league/tonight.js";
import { stageOf } from "./stage.js";

/** @import { Card, Place } from "../cards/shapes.js" */
/** @import { Live } from "../client/live.js" */
/** @import { Game, League, Round } from "../client/shapes.js" */
/** @import { Night, Partnership, Turn } from "./shapes.js" */

const A_NIGHT = 6 * 3_600_000;

/** The team's written cards, the latest first. @param {League} league @param {number} team */
const ownCards = (league, team) =>
  cards.value
    .filter((card) => card.keeper === "table" && card.league === league.slug && involves(card, team))
    .filter((card) => card.version > 0 && !card.putAside)
    .sort((x, y) => y.writtenAt - x.writtenAt);

/** Tonight's week, or the one just closed, or the one to which the table moved its card. @param {League} league @param {number} team @param {number} now */
export function weekToShow(league, team, now) {
  const number = tonight(league, now);
  const coming = league.weeks[number - 1];
  const [last] = ownCards(league, team);
  const isPlayingElsewhere =
    last && now - last.writtenAt < A_NIGHT && league.weeks[last.week - 1]?.status === "open";
  if (isPlayingElsewhere && (!coming.begun || stageOf(last, league.rules, now).phase !== "over"))
    return last.week;
  if (coming.begun || coming.date <= leagueDate(league.timezone, now)) return number;
  return (
    league.weeks.findLast(({ closed_at }) => closed_at && now - Date.parse(closed_at) < A_NIGHT)?.number ??
    number
  );
}

/** @param {Live} live @param {League} league @param {number} team @param {number} number @param {number} now @returns {Night} */
export function nightOf(live, league, team, number, now) {
  const week = live.weekNumbered(number).value;
  const rules = week?.rules ?? league.rules;
  const { playoff, status } = league.weeks[number - 1];
  const own = ownCards(league, team).filter((card) => card.week === number);
  const planned = playoff
    ? week?.bracket?.rounds.length || Math.ceil(Math.log2(league.teams.length))
    : rules.games_per_night;
  const length = Math.max(planned, 1, ...own.map((card) => card.round));

  const turns = Array.from({ length }, (_, index) => {
    const round = week?.rounds[index];
    const drawn = round?.games.find((game) => involves(game, team) && !game.set_aside) ?? null;
    const teams = drawn?.teams ?? (round?.bye === team ? { a: team, b: null } : null);
    const card =
      own.find((card) => card.round === index + 1) ??
      (teams && cardAt({ keeper: "table", league: league.slug, week: number, round: index + 1, teams }));
    if (!card?.teams.b) return { number: index + 1, round, drawn, card, game: null, stage: null };
    const listed = drawn && opponentIn(drawn, team) === opponentIn(card, team) ? drawn : null;
    // The stream may be down while cards still get through, or the other way round.
    const isListedNewer = live.connected.value
      ? (listed?.seen[card.id] ?? 0) >= card.stored
      : week && (live.heardAt.value ?? 0) > (card.answer?.at ?? 0);
    const game = isListedNewer ? listed : (card.answer?.game ?? listed);
    return { number: index + 1, round, drawn, card, game, stage: stageOf(card, rules, now, game, round) };
  });
  return { league, team, number, week, rules, playoff, open: status === "open", turns };
}

/** @param {Place} place */
export const cardAt = (place) => cards.value.find((card) => card.key === keyOf(place)) ?? blankCard(place);

/** @param {Turn} turn */
export const isFinished = ({ card, stage }) =>
  stage ? stage.phase === "over" && !stage.disputed : Boolean(card);

/** The round to show. A game in play is never left, since the draw does not wait for it. @param {Night} night */
export function roundToShow({ turns, playoff, team, week }) {
  const written = turns.findLast(({ card }) => card?.version);
  const latest = turns.findLast(({ card }) => card);
  if (written?.card?.lines.length && !isFinished(written)) return written.number;
  if (latest && (playoff || !isFinished(latest))) return latest.number;
  const reached = playoff
    ? week?.bracket?.rounds.findLast(({ matches }) =>
        matches.some((teams) => involves({ teams: /** @type {Game["teams"]} */ (teams) }, team)),
      )
    : week?.rounds.findLast((round) => hasBegun(round, week.attendance.length));
  return Math.min(Math.max(latest?.number ?? 1, reached?.number ?? 1), turns.length);
}

/** One table that picks the wrong round must not take the room with it. @param {Round} round @param {number} present */
const hasBegun = ({ clock, draw, games }, present) =>
  clock || draw || (games.length > 1 && games.length * 4 >= present);

/** @param {Night} night @param {number | null} id @returns {Partnership} */
export function partnership({ league, number }, id) {
  const team = league.teams.find((team) => team.id === id);
  return { name: team?.name ?? "Another team", players: team ? lineup(team, number) : [] };
}

/** "Game 2 of 4", or in the playoffs "Semifinals". @param {Night} night @param {number} round */
export const roundName = ({ playoff, week, turns }, round) =>
  playoff
    ? (week?.bracket?.rounds[round - 1]?.name ?? `Playoff round ${round}`)
    : `Game ${round} of ${turns.length}`;
