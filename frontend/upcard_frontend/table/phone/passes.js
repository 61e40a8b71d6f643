// The passes that this phone has been given, newest first. An older one still signs the cards that only it may send.

import { startSending } from "../../cards/sync.js";
import { Refusal, request } from "../../client/api.js";
import { recall, remember } from "../../client/remembered.js";
import { sideOf } from "../../league/sides.js";
import { computed, signal } from "../../vendor/signals.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { HeldPass } from "./shapes.js" */

const MOST_KEPT = 8;
const ASK_AGAIN_AFTER = 3000;

export const passes = signal(/** @type {HeldPass[]} */ (recall("passes") ?? []));
const choice = signal(/** @type {{slug: string, team: number | null} | null} */ (recall("my-league")));

/** True once a pass that no longer works has been scanned over one that does. */
export const passTurnedAway = signal(false);

/** The newest pass whose league is known. */
export const pass = computed(() => passes.value.find(({ league }) => league));

/** The pass's own team, or for the room pass the one chosen on this phone. */
export const myTeam = computed(
  () => pass.value?.team ?? (choice.value?.slug === pass.value?.league ? choice.value?.team : null) ?? null,
);

/** @param {number | null} team */
export function chooseTeam(team) {
  choice.value = { slug: pass.value?.league ?? "", team };
  remember("my-league", choice.value);
}

/** @param {HeldPass[]} held */
function hold(held) {
  passes.value = held.slice(0, MOST_KEPT);
  remember("passes", passes.value);
  if (pass.value) chooseTeam(myTeam.value);
}

/** @param {string} token */
export function takePass(token) {
  const known = passes.value.find((held) => held.token === token);
  const untried = known !== passes.value[0] || known?.untried;
  passTurnedAway.value = false;
  hold([{ token, ...known, untried }, ...passes.value.filter((held) => held !== known)]);
  keepFormerPass();
  return checkPass(token);
}

/** Learns whose pass it is, and whether it still works. @param {string} token */
export async function checkPass(token) {
  const learn = (/** @type {Partial<HeldPass>} */ news) =>
    hold(passes.value.map((held) => (held.token === token ? { ...held, ...news } : held)));
  try {
    const { league, team } = await request("GET", "/api/v1/pass", { token });
    if (league) return learn({ league, team, revoked: false, untried: false });
  } catch (error) {
    if (error instanceof Refusal && error.status !== 429) {
      learn({ revoked: true });
      return keepFormerPass();
    }
  }
  if (passes.value.some((held) => held.token === token && (!held.league || held.untried)))
    setTimeout(checkPass, ASK_AGAIN_AFTER, token);
}

/** Goes back to the pass that the phone had, if the one just scanned no longer works. */
function keepFormerPass() {
  const [scanned, former, ...older] = passes.value;
  if (!scanned.untried || !scanned.revoked || !former?.league || former.revoked) return;
  hold([former, ...older, ...(scanned.league ? [scanned] : [])]);
  passTurnedAway.value = true;
}

/** The token that signs a scorecard. Never null, which would let an organizer's cookie sign it. @param {Card} card */
function tokenFor(card) {
  const own = passes.value.filter(({ league }) => league === card.league);
  const fits = own.find(({ revoked, team }) => !revoked && (!team || sideOf(card, team)));
  return (fits ?? own[0])?.token ?? "none";
}

export const sending = startSending("table", tokenFor);

/** Takes a scanned pass out of the address, where it could be shared by accident. */
function readAddress() {
  const token = location.hash.match(/^#pass=([\w.~-]+)/)?.[1];
  if (token) history.replaceState(null, "", location.pathname);
  return token && takePass(token);
}

export function watchPasses() {
  if (!readAddress() && passes.value[0]) checkPass(passes.value[0].token);
  addEventListener("hashchange", readAddress);
  addEventListener("storage", ({ key }) => {
    if (key === "upcard.passes") passes.value = recall("passes") ?? passes.value;
  });
}
