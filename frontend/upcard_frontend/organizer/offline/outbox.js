// Results taken with no server are scorecards, kept and sent just as a table's are.

import { isUnsent, keyOf } from "../../cards/card.js";
import { saveFinalScore, savePairing } from "../../cards/results.js";
import { cards } from "../../cards/store.js";
import { needsALook, startSending } from "../../cards/sync.js";
import { scoreLines } from "../../league/score.js";
import { seatedAt, sideOf } from "../../league/sides.js";
import { effect, untracked } from "../../vendor/signals.js";
import { seatedIn } from "../night/night.js";
import { session } from "../session.js";

/** @import { Place } from "../../cards/shapes.js" */
/** @import { Game, Round } from "../../client/shapes.js" */
/** @import { Pairing } from "../../league/sides.js" */
/** @import { Night } from "../night/night.js" */

export const outbox = startSending("organizer");

/** The results that the server has yet to take. @param {string} slug */
export const waitingFor = (slug) =>
  cards.value
    .filter(
      (card) => card.keeper === "organizer" && card.league === slug && isUnsent(card) && !card.withdrawn,
    )
    .sort((x, y) => x.week - y.week || x.round - y.round || x.key.localeCompare(y.key));

/** @param {Night} night */
export const waitingTonight = ({ league, week }) =>
  waitingFor(league.slug).filter((card) => card.week === week.number);

/** The teams with no game or bye in a round, as last heard or as saved here. @param {Night} night @param {Round} round */
export function withoutASeat(night, round) {
  const saved = waitingTonight(night).filter((card) => card.round === round.number);
  const seated = [...seatedIn(round), ...saved.flatMap(seatedAt)];
  return night.week.members.filter((team) => !seated.includes(team));
}

/** @param {Night} night @param {number} round @param {Pairing} pairing @returns {Place} */
const placeOf = ({ league, week }, round, { teams, partners }) => ({
  ...{ keeper: "organizer", league: league.slug, week: week.number, round, teams },
  ...(partners && { partners }),
});

/** The score that waits here for a game, with its sides as the game has them. @param {Night} night @param {Game} game */
export function scoreSavedFor(night, game) {
  const card = waitingTonight(night).find(({ key }) => key === keyOf(placeOf(night, game.round, game)));
  if (!card) return null;
  const { score } = scoreLines(card.lines, night.week.rules);
  return sideOf(card, game.teams.a) === "a" ? score : { a: score.b, b: score.a };
}

/**
 * With no result and `teams.b` null, it is a bye.
 * @param {Night} night @param {number} round @param {Pairing} pairing @param {import("../night/score-fields.js").Result} [result]
 */
export function saveOnDevice(night, round, pairing, result) {
  const place = placeOf(night, round, pairing);
  return result ? saveFinalScore(place, { ...result.score, winner: result.winner }) : savePairing(place);
}

/** What a lapsed sign-in held back goes after the next one. */
export function sendWhileSignedIn() {
  effect(() => {
    if (!session.value?.signed_in) return;
    untracked(() => outbox.sendAgain(cards.value.filter((card) => card.refused && needsALook(card))));
  });
}
