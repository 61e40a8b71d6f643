// Results taken with no server are scorecards, kept and sent just as a table's are.

import { isUnsent, keyOf } from "../../cards/card.js";
import { saveFinalScore, savePairing } from "../../cards/results.js";
import { cards } from "../../cards/store.js";
import { needsALook, startSending } from "../../cards/sync.js";
import { scoreLines } from "../../league/score.js";
import { effect, untracked } from "../../vendor/signals.js";
import { seatedIn } from "../night/night.js";
import { session } from "../session.js";

/** @import { Card, Place } from "../../cards/shapes.js" */
/** @import { Game, Round, Score } from "../../client/shapes.js" */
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
  const seated = [...seatedIn(round), ...saved.flatMap(({ teams }) => [teams.a, teams.b])];
  return night.week.members.filter((team) => !seated.includes(team));
}

/** @param {Night} night @param {number} round @param {Card["teams"]} teams @returns {Place} */
const placeOf = ({ league, week }, round, teams) => ({
  keeper: "organizer",
  league: league.slug,
  week: week.number,
  round,
  teams,
});

/** The score that waits here for a game, with its sides as the game has them. @param {Night} night @param {Pick<Game, "round" | "teams">} game */
export function scoreSavedFor(night, { round, teams }) {
  const card = waitingTonight(night).find(({ key }) => key === keyOf(placeOf(night, round, teams)));
  if (!card) return null;
  const { score } = scoreLines(card.lines, night.week.rules);
  return card.teams.a === teams.a ? score : { a: score.b, b: score.a };
}

/** With no score and `teams.b` null, it is the bye. @param {Night} night @param {number} round @param {Card["teams"]} teams @param {Score} [score] */
export function saveOnDevice(night, round, teams, score) {
  const place = placeOf(night, round, teams);
  return score ? saveFinalScore(place, score) : savePairing(place);
}

/** What a lapsed sign-in held back goes after the next one. */
export function sendWhileSignedIn() {
  effect(() => {
    if (!session.value?.signed_in) return;
    untracked(() => outbox.sendAgain(cards.value.filter((card) => card.refused && needsALook(card))));
  });
}
