import { hasNews, knows } from "../cards/adopt.js";
import { sameScore } from "../league/score.js";
import { stageByScorecard } from "../league/stage.js";

/** @import { Card } from "../cards/shapes.js" */
/** @import { Game, Round, Rules } from "../client/shapes.js" */
/** @import { Stage } from "../league/stage.js" */

/**
 * How a game stands: by this phone's card, so that it needs no network, unless the server has the last word.
 * @param {Card} card @param {Rules} rules @param {number} now
 * @param {Game | null} [game] @param {Round} [round] @returns {Stage}
 */
export function stageOf(card, rules, now, game = null, round = undefined) {
  const stage = stageByScorecard(card, rules, now, game, round);
  if (game?.status === "final") {
    const score = game.teams.a === card.teams.a ? game.score : { a: game.score.b, b: game.score.a };
    if (game.locked || (knows(game, card) && (hasNews(game, card) || sameScore(score, stage.score)))) {
      const winner = game.winner === null ? null : game.winner === card.teams.a ? "a" : "b";
      return { ...stage, phase: "over", score, winner, endedBy: game.ended_by };
    }
  }

  const disputed = game?.status === "disputed" && (hasNews(game, card) || card.stored === card.version);
  return disputed ? { ...stage, disputed, winner: null } : stage;
}
