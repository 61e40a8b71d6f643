import { hasNews, knows } from "../../cards/adopt.js";
import { sameScore } from "../../league/score.js";
import { faceAlike, sideOf } from "../../league/sides.js";
import { stageByScorecard } from "../../league/stage.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Game, Round, Rules } from "../../client/shapes.js" */
/** @import { Stage } from "../../league/stage.js" */
/** @import { GameAtTable } from "./shapes.js" */

/** @param {Card} card @param {Game} game */
const serversScore = (card, game) =>
  faceAlike(game, card) ? game.score : { a: game.score.b, b: game.score.a };

/** The score, even where the phone has heard it but has none of the hands. @param {GameAtTable} table */
export const bestKnownScore = ({ card, game, stage }) =>
  game && !card.lines.length ? serversScore(card, game) : stage.score;

/**
 * How a game stands: by this phone's scorecard, so that it needs no network, unless the server has the last word.
 * @param {Card} card @param {Rules} rules @param {number} now
 * @param {Game | null} [game] @param {Round} [round] @returns {Stage}
 */
export function stageOf(card, rules, now, game = null, round = undefined) {
  const stage = stageByScorecard(card, rules, now, game, round);
  if (game?.status === "final") {
    const score = serversScore(card, game);
    if (game.locked || (knows(game, card) && (hasNews(game, card) || sameScore(score, stage.score)))) {
      const winner = game.winner === null ? null : sideOf(card, game.winner);
      return { ...stage, phase: "over", score, winner, tie: game.tie, endedBy: game.ended_by };
    }
  }

  const disputed = game?.status === "disputed" && (hasNews(game, card) || card.stored === card.version);
  return disputed ? { ...stage, disputed, winner: null, tie: false } : stage;
}
