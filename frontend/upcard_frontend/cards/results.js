// Saving a whole result as a scorecard, for a screen that does not score hand by hand:
//
//   const sending = startSending("organizer");          sync.js; once a page, signed by the cookie
//   await saveFinalScore({keeper: "organizer", league, week, round, teams: {a: 3, b: 5}}, {a: 10, b: 7});
//   cards.value.filter(isUnsent)                        store.js and card.js; also needsALook, in sync.js

import { stamp } from "../client/clock.js";
import { typeScore, write } from "./card.js";
import { change } from "./store.js";

/** @import { Score } from "../client/shapes.js" */
/** @import { Place } from "./shapes.js" */

/** Saving again corrects it. @param {Place} place @param {Score} score in the order of `place.teams` */
export function saveFinalScore(place, score) {
  const at = stamp();
  return change(place, (card) =>
    typeScore(card, card.teams.a === place.teams.a ? score : { a: score.b, b: score.a }, true, at),
  );
}

/** Claims a pairing, or with `teams.b` null the round's bye. @param {Place} place */
export const savePairing = (place) => change(place, write);
