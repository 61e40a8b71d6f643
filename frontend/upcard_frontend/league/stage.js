import { ahead, canEndAt, fullLength, scoreLines } from "./score.js";

/** @import { Game, Line, Round, Rules, Score, Side } from "../client/shapes.js" */
/** @import { Tally } from "./score.js" */
/** @typedef {{lines: Line[], done: boolean, started_at?: string}} Written what a scorecard says of its game */

/**
 * How a game stands at this moment.
 * @typedef {object} Stage
 * @property {"playing" | "last-hand" | "time-up" | "tiebreak" | "awaiting-time" | "over"} phase
 * @property {Score} score
 * @property {Tally} tally
 * @property {Side | null} winner
 * @property {boolean} tie
 * @property {Game["ended_by"]} endedBy
 * @property {boolean} disputed
 * @property {boolean} roomClock
 * @property {boolean} paused
 * @property {number | null} deadline
 * @property {number | null} secondsLeft below zero after the deadline
 */

/**
 * How a game stands by one scorecard alone, which needs no network. The game and round supply only the clock.
 * @param {Written} scorecard @param {Rules} rules @param {number} now
 * @param {Game | null} [game] @param {Round} [round] @returns {Stage}
 */
export function stageByScorecard(scorecard, rules, now, game = null, round = undefined) {
  const clock = clockOf(scorecard, rules, now, game, round);
  const tally = scoreLines(scorecard.lines, rules, clock.deadline);
  const stage = {
    ...clock,
    tally,
    disputed: false,
    score: tally.score,
    winner: null,
    tie: false,
    endedBy: null,
  };

  const late = clock.deadline === null ? -1 : (now - clock.deadline) / 1000;
  const canEnd = canEndAt(tally.score, rules);
  const confirmed = scorecard.done ? endsWhenConfirmed(tally, rules, clock.roomClock, late >= 0) : null;
  const playedOut = fullLength(tally, rules) ?? confirmed;
  const endedBy = tally.endedBy ?? (canEnd ? playedOut : null);
  if (endedBy) return { ...stage, phase: "over", winner: ahead(tally), tie: !ahead(tally), endedBy };
  if (!canEnd && (late >= 0 || playedOut === "hands")) return { ...stage, phase: "tiebreak" };
  if (late >= 0) return { ...stage, phase: late < rules.last_hand_seconds ? "last-hand" : "time-up" };
  return { ...stage, phase: scorecard.done && canEnd && !rules.hands_per_game ? "awaiting-time" : "playing" };
}

/**
 * The table's word never cuts short a game of so many hands, nor one under the room's clock.
 * @param {Tally} tally @param {Rules} rules @param {boolean} roomClock @param {boolean} outOfTime
 */
function endsWhenConfirmed({ hands }, rules, roomClock, outOfTime) {
  if (rules.hands_per_game && hands === null) return "hands";
  return outOfTime || !(rules.hands_per_game || roomClock) ? "time" : null;
}

/**
 * The room's clock governs. A table's own runs only in a round without one.
 * @param {Written} scorecard @param {Rules} rules @param {number} now @param {Game | null} game @param {Round} [round]
 */
function clockOf(scorecard, rules, now, game, round) {
  const roomClock = game ? game.room_clock : Boolean(round?.clock);
  const paused = Boolean(game ? game.paused : round?.clock?.paused);
  const known = (game ?? round)?.deadline;
  const own =
    scorecard.started_at && rules.game_minutes
      ? Date.parse(scorecard.started_at) + rules.game_minutes * 60_000
      : null;
  const deadline = known ? Date.parse(known) : roomClock ? null : own;
  const roomLeft = paused ? (round?.clock?.seconds_left ?? null) : null;
  const frozen = roomLeft === null ? null : roomLeft + (game?.added_seconds ?? 0);
  return {
    roomClock,
    paused,
    deadline,
    secondsLeft: deadline === null ? frozen : Math.ceil((deadline - now) / 1000),
  };
}
