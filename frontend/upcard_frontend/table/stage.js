import { hasNews, knows } from "../cards/adopt.js";
import { leader, sameScore, scoreLines } from "../cards/score.js";

/** @import { Card } from "../cards/shapes.js" */
/** @import { Game, Round, Rules } from "../client/shapes.js" */
/** @import { Stage } from "./shapes.js" */

/**
 * How a game stands: by this phone's card, so that it needs no network, unless the server has the last word.
 * @param {Card} card @param {Rules} rules @param {number} now
 * @param {Game | null} [game] @param {Round} [round] @returns {Stage}
 */
export function stageOf(card, rules, now, game = null, round = undefined) {
  const clock = clockOf(card, rules, now, game, round);
  const tally = scoreLines(card.lines, rules, clock.deadline);
  const disputed = game?.status === "disputed" && (hasNews(game, card) || card.stored === card.version);
  const stage = { ...clock, tally, disputed, score: tally.score, winner: null, endedBy: null };

  if (game?.status === "final") {
    const score = game.teams.a === card.teams.a ? game.score : { a: game.score.b, b: game.score.a };
    if (game.locked || (knows(game, card) && (hasNews(game, card) || sameScore(score, tally.score)))) {
      const winner = game.winner === null ? null : game.winner === card.teams.a ? "a" : "b";
      return { ...stage, phase: "over", score, winner, endedBy: game.ended_by };
    }
  }

  const ahead = leader(tally.score);
  const late = clock.deadline === null ? -1 : (now - clock.deadline) / 1000;
  const confirmed = card.done && ahead && (late >= 0 || !clock.roomClock);
  const endedBy = tally.endedBy ?? (confirmed ? "time" : null);
  if (endedBy) return { ...stage, phase: "over", winner: disputed ? null : ahead, endedBy };
  if (late < 0) return { ...stage, phase: card.done && ahead ? "awaiting-time" : "playing" };
  if (!ahead) return { ...stage, phase: "tiebreak" };
  return { ...stage, phase: late < rules.last_hand_seconds ? "last-hand" : "time-up" };
}

/**
 * The room's clock governs. A table's own runs only in a round without one.
 * @param {Card} card @param {Rules} rules @param {number} now @param {Game | null} game @param {Round} [round]
 */
function clockOf(card, rules, now, game, round) {
  const roomClock = game ? game.room_clock : Boolean(round?.clock);
  const paused = Boolean(game ? game.paused : round?.clock?.paused);
  const known = (game ?? round)?.deadline;
  const own =
    card.started_at && rules.game_minutes ? Date.parse(card.started_at) + rules.game_minutes * 60_000 : null;
  const deadline = known ? Date.parse(known) : roomClock ? null : own;
  const frozen = paused ? (round?.clock?.seconds_left ?? null) : null;
  return {
    roomClock,
    paused,
    deadline,
    secondsLeft: deadline === null ? frozen : Math.ceil((deadline - now) / 1000),
  };
}
