// Saving a whole result as a scorecard, for a screen that does not score hand by hand:
//
//   const sending = startSending("organizer");          sync.js; once a page, signed by the cookie
//   await saveFinalScore({keeper: "organizer", league, week, round, teams: {a: 3, b: 5}}, {a: 10, b: 7});
//   cards.value.filter(isUnsent)                        store.js and card.js; also needsALook, in sync.js

import { stamp } from "../client/clock.js";
import { opponent } from "../league/score.js";
import { faceAlike } from "../league/sides.js";
import { typeScore, write } from "./card.js";
import { change } from "./store.js";

/** @import { Place, Typed } from "./shapes.js" */

/** Saving again corrects it. @param {Place} place @param {Typed} typed in the order of the place's sides */
export function saveFinalScore(place, typed) {
  const at = stamp();
  const { a, b, winner } = typed;
  const turned = { ...typed, a: b, b: a, winner: winner && opponent(winner) };
  return change(place, (card) => typeScore(card, faceAlike(card, place) ? typed : turned, true, at));
}

/** Claims a pairing, or with `teams.b` null the round's bye. @param {Place} place */
export const savePairing = (place) => change(place, write);
