// Works out where a team is in its night, from the last known week and the scorecards on this phone.

import { isWritten } from "../../cards/card.js";
import { cardAt, cards } from "../../cards/store.js";
import { drawsCards, gameRules, rotates } from "../../league/format.js";
import { involves, roomRound } from "../../league/rounds.js";
import { onSide, pairingKey, sideOf } from "../../league/sides.js";
import { isIn, lineup, teamName } from "../../league/teams.js";
import { isTonight, leagueDate, tonight, weekOnShow } from "../../league/tonight.js";
import { stageOf } from "./stage.js";

/** @import { Card, Place } from "../../cards/shapes.js" */
/** @import { Live } from "../../client/live.js" */
/** @import { League, Rules } from "../../client/shapes.js" */
/** @import { GameAtTable, Night, Partnership, Turn } from "./shapes.js" */

const A_NIGHT = 6 * 3_600_000;

/** The team's scorecards on this phone, the latest first. @param {League} league @param {number} team */
export const teamsCards = (league, team) =>
  cards.value
    .filter((card) => card.keeper === "table" && card.league === league.slug && involves(card, team))
    .sort((x, y) => y.writtenAt - x.writtenAt);

/** Tonight's week, or the one just closed, or the one to which the table moved its game. @param {League} league @param {number} team @param {number} now */
export function weekToShow(league, team, now) {
  const coming = league.weeks[tonight(league, now) - 1];
  const last = teamsCards(league, team).find(isWritten);
  const isPlayingElsewhere =
    last && now - last.writtenAt < A_NIGHT && league.weeks[last.week - 1]?.status === "open";
  if (isPlayingElsewhere && (!coming.begun || stageOf(last, league.rules, now).phase !== "over"))
    return last.week;
  return coming.date <= leagueDate(league.timezone, now) ? coming.number : weekOnShow(league, now);
}

/** @param {Live} live @param {League} league @param {number} team @param {number} number @param {number} now @returns {Night} */
export function nightOf(live, league, team, number, now) {
  const week = live.weekNumbered(number).value;
  const { playoff, status } = league.weeks[number - 1];
  const rules = gameRules({ rules: week?.rules ?? league.rules, playoff });
  const night = { league, team, number, week, rules, playoff, now, open: status === "open" };
  const written = teamsCards(league, team).filter((card) => card.week === number && isWritten(card));
  const planned = playoff
    ? week?.bracket?.rounds.length || Math.ceil(Math.log2(league.teams.length))
    : rules.games_per_night;
  const length = Math.max(planned, 1, ...written.map((card) => card.round));
  return { ...night, turns: Array.from({ length }, (_, before) => turnIn(live, night, before + 1, written)) };
}

/** @param {Live} live @param {Omit<Night, "turns">} night @param {number} number @param {Card[]} written @returns {Turn} */
function turnIn(live, night, number, written) {
  const { team, week, playoff } = night;
  const round = week?.rounds[number - 1];
  const drawn = round?.games.find((game) => involves(game, team)) ?? null;
  const seat = drawn ?? (round?.byes.includes(team) ? { teams: { a: team, b: null } } : null);

  // A playoff game that a correction has set aside is over and done with. Its score goes nowhere.
  const dropped = playoff ? (round?.set_aside ?? []).filter((game) => involves(game, team)) : [];
  const isDropped = (/** @type {Card} */ card) =>
    dropped.some((game) => pairingKey(game) === pairingKey(card));

  const card =
    written.find((card) => card.round === number && !isDropped(card)) ??
    (seat && cardAt(placeIn(night, number, seat)));
  const turn = { number, round, drawn, seat, card, setAside: dropped.pop() ?? null, game: null, stage: null };
  if (!card?.teams.b) return turn;

  const listed = drawn && pairingKey(drawn) === pairingKey(card) ? drawn : null;
  // The stream may be down while scorecards still get through, or the other way round.
  const isListedNewer = live.connected.value
    ? (listed?.seen[card.id] ?? 0) >= card.stored
    : week && (live.heardAt.value ?? 0) > (card.answer?.at ?? 0);
  const game = isListedNewer ? listed : (card.answer?.game ?? listed);
  return { ...turn, game, stage: stageOf(card, night.rules, night.now, game, round) };
}

/** @param {Pick<Night, "league" | "number" | "team">} night @param {number} round @param {Pick<Place, "teams" | "partners">} pairing @returns {Place} */
export const placeIn = ({ league, number, team }, round, { teams, partners }) => ({
  keeper: "table",
  league: league.slug,
  week: number,
  round,
  teams,
  partners: partners ?? undefined,
  kept_by: team,
});

/** @param {Turn} turn */
export const isFinished = ({ card, stage }) =>
  stage ? stage.phase === "over" && !stage.disputed : Boolean(card);

/** Whether the team has not withdrawn by this night. @param {Night} night */
export const isStillIn = ({ league, team, number }) =>
  league.teams.some((each) => each.id === team && isIn(each, number));

/** Whether the table is to say whom it drew. Otherwise it waits for the app to seat it. @param {Night} night @param {Turn} turn */
export const picksOpponent = (night, turn) =>
  !turn.card && !night.playoff && drawsCards(night.rules) && isStillIn(night);

/** Whether any phone is known to have scored in it. @param {Turn} turn */
export const hasScore = ({ card, game }) => Boolean(card?.lines.length || game?.score.a || game?.score.b);

/** The last hand, if one of two rotating partners took it alone and nobody has said which. @param {Card} card */
export function unnamedLoner({ partners, lines }) {
  const last = lines[lines.length - 1];
  return partners && last?.kind === "hand" && last.alone && last.result === "march" && !last.alone_by
    ? last
    : null;
}

/** The round to show. The draw waits for nobody, so it never takes a team from a game in play. @param {Night} night */
export function roundToShow({ turns, playoff, team, week, rules }) {
  const playing = turns.find((turn) => isStillPlaying(turn, turns.slice(turn.number), rules));
  if (playing) return playing.number;
  const latest = turns.filter(({ card }) => card).pop();
  if (latest && (playoff || !isFinished(latest))) return latest.number;
  const reached = playoff
    ? week?.bracket?.rounds
        .filter(({ matches }) => matches.some(({ a, b }) => a === team || b === team))
        .pop()?.number
    : week && roomRound(week)?.number;
  return Math.min(Math.max(latest?.number ?? 1, reached ?? 1), turns.length);
}

/** Whether the team is at this game, whichever of its phones is keeping the score. @param {Turn} turn @param {Turn[]} later @param {Rules} rules */
function isStillPlaying(turn, later, rules) {
  const { stage } = turn;
  if (!stage || isFinished(turn) || later.some(({ card }) => card && isWritten(card))) return false;
  const isBeforeBreakEnds = stage.secondsLeft !== null && stage.secondsLeft > -60 * rules.break_minutes;
  const goneOn = later.filter(hasScore);
  // At 0-0, only its clock says that a game is on: in its first hand, or on paper and typed in at the break.
  if (!hasScore(turn)) return isBeforeBreakEnds && !goneOn.length && !later.some(({ round }) => round?.clock);
  // One stray tap in the next game, on another phone, must not take this one along.
  return !goneOn.some((next) => isFinished(next) || stage.phase !== "playing");
}

/** A week of the calendar, unless it is being played now, by the room or by this phone. @param {Night} night */
export function otherNight(night, number = night.number) {
  const { league, team, now } = night;
  const isPlayedHere = teamsCards(league, team).some(
    (card) => card.week === number && isWritten(card) && now - card.writtenAt < A_NIGHT,
  );
  return isPlayedHere || isTonight(league, number, now) ? null : league.weeks[number - 1];
}

/** A team's name, or a lone player's first name where nobody else has it. @param {League} league @param {number} id */
export function knownAs(league, id) {
  const name = teamName(league, id);
  const [first] = name.split(" ");
  const isShared = () => league.teams.some((other) => other.id !== id && other.name.split(" ")[0] === first);
  return rotates(league.rules) && !isShared() ? first : name;
}

/** @param {Night} night @param {number[]} ids @returns {Partnership} */
export function partnership({ league, number }, ids) {
  const players = ids.flatMap((id) =>
    league.teams.filter((team) => team.id === id).flatMap((team) => lineup(team, number)),
  );
  return { name: ids.map((id) => knownAs(league, id)).join(" & ") || "Another team", players };
}

/** A turn's game, ready for the table screen. Null if there is none to score. @param {Night} night @param {Pick<Turn, "card" | "stage" | "game">} turn @returns {GameAtTable | null} */
export function tableAt(night, { card, stage, game }) {
  if (!card || !stage) return null;
  return {
    ...{ card, stage, game, rules: night.rules },
    teams: { a: partnership(night, onSide(card, "a")), b: partnership(night, onSide(card, "b")) },
    sides: sideOf(card, night.team) === "a" ? ["a", "b"] : ["b", "a"],
    otherNight: card.lines.length ? null : otherNight(night),
  };
}
