// The server may go home with the organizer, so the phone keeps the standings that it last read.

import { leaguePath, request } from "../../client/api.js";
import { serverNow } from "../../client/clock.js";
import { recall, remember } from "../../client/remembered.js";
import { computed, effect, signal } from "../../vendor/signals.js";
import { live, onScreen } from "./position.js";

/** @import { Standings } from "../../client/shapes.js" */
/** @typedef {{slug: string, at: number, after: string, rows: Omit<Standings["standings"][number], "weeks">[]}} Kept */

export const lastStandings = signal(/** @type {Kept | null} */ (recall("last-standings")));

/** Reading them after every result would cost a player's data, so only the end of a night counts: the team's or the room's. */
const lastEnding = computed(() => {
  const night = onScreen.value?.night;
  const isThrough = night?.turns[night.turns.length - 1].game?.status === "final";
  return JSON.stringify([
    night?.league.slug,
    night?.league.weeks.map(({ closed_at }) => closed_at),
    isThrough,
  ]);
});

export function keepStandings() {
  effect(() => {
    const slug = live.value?.connected.value && live.value.league.peek()?.slug;
    if (slug && lastEnding.value !== lastStandings.peek()?.after) readStandings(slug);
  });
}

/** Resolves to whether the server answered. @param {string} slug */
export async function readStandings(slug) {
  const after = lastEnding.peek();
  /** @type {Standings | null} */
  const answer = await request("GET", `${leaguePath(slug)}/standings`).catch(() => null);
  if (!answer?.standings) return false;
  lastStandings.value = {
    slug,
    at: serverNow(),
    after,
    rows: answer.standings.map(({ weeks: _, ...row }) => row),
  };
  remember("last-standings", lastStandings.value);
  return true;
}
