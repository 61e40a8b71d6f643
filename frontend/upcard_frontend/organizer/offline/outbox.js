// Results taken with no server are scorecards, kept and sent just as a table's are.

import { cards } from "../../cards/store.js";
import { needsALook, startSending } from "../../cards/sync.js";
import { effect, untracked } from "../../vendor/signals.js";
import { session } from "../session.js";

export const outbox = startSending("organizer");

/** @param {string} slug */
export const savedFor = (slug) =>
  cards.value
    .filter((card) => card.keeper === "organizer" && card.league === slug)
    .sort((x, y) => x.week - y.week || x.round - y.round || x.key.localeCompare(y.key));

/** What a lapsed sign-in held back goes after the next one. */
export function sendWhileSignedIn() {
  effect(() => {
    if (!session.value?.signed_in) return;
    untracked(() => outbox.sendAgain(cards.value.filter((card) => card.refused && needsALook(card))));
  });
}
