// Sends each changed card, whole, until the server says that it has stored it.

import { measure, Refusal, request, Unreachable, weekPath } from "../client/api.js";
import { errorOf, isMeasured, serverNow } from "../client/clock.js";
import { effect } from "../vendor/signals.js";
import { knows } from "./adopt.js";
import { isUnsent, renamed, settleDoubts, write } from "./card.js";
import { cards, change } from "./store.js";

/** @import { ScorecardAnswer } from "../client/shapes.js" */
/** @import { Card } from "./shapes.js" */
/** @import { Edit } from "./store.js" */

// Starting a request takes as long as drawing the score, which comes first.
const AFTER_PAINT = 60;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30_000;

/** Whether only a person can move this card on. @param {Card} card */
export const needsALook = (card) =>
  isUnsent(card) ? card.refused?.version === card.version : Boolean(card.answer?.problem && !card.putAside);

/**
 * @param {Card["keeper"]} keeper whose cards this page sends
 * @param {(card: Card) => string | null} [tokenFor] a pass; null leaves it to the organizer's cookie
 */
export function startSending(keeper, tokenFor = () => null) {
  /** By card id: the try under way or the last that failed. @type {Map<string, {version: number, failures: number, busy: boolean, timer?: number}>} */
  const tries = new Map();
  /** Cards to send although they were acknowledged or refused. @type {Set<string>} */
  const again = new Set();

  /** @param {Card} card */
  function isDue(card) {
    const token = tokenFor(card);
    const last = tries.get(card.id);
    const isRefused = card.refused?.version === card.version && card.refused.token === token;
    const isWaiting = last?.busy || (last?.timer && last.version === card.version);
    return (
      !isWaiting &&
      card.version > 0 &&
      (again.has(card.id) || canSettleDoubts(card) || (isUnsent(card) && !isRefused))
    );
  }

  function sendDue() {
    for (const card of cards.value) if (card.keeper === keeper && isDue(card)) attempt(card);
  }

  /** Each card tries on its own, so that one which hangs or is refused holds up no other. @param {Card} card */
  async function attempt(card) {
    const last = tries.get(card.id);
    clearTimeout(last?.timer);
    const current = { version: card.version, failures: last?.failures ?? 0, busy: true, timer: 0 };
    tries.set(card.id, current);
    try {
      await send(card, tokenFor(card));
      again.delete(card.id);
      tries.delete(card.id);
    } catch {
      // The jitter keeps a room's phones from all coming back in the same instant.
      const wait = Math.min(FIRST_RETRY * 2 ** current.failures++, LONGEST_RETRY) * (1 - Math.random() / 4);
      current.busy = false;
      current.timer = setTimeout(() => {
        current.timer = 0;
        sendDue();
      }, wait);
    }
    sendDue();
  }

  /** Cuts every wait short. */
  function sendNow() {
    for (const waiting of tries.values()) {
      clearTimeout(waiting.timer);
      Object.assign(waiting, { timer: 0, failures: 0 });
    }
    sendDue();
  }

  effect(() => void (cards.value && setTimeout(sendDue, AFTER_PAINT)));
  document.addEventListener("visibilitychange", () => document.hidden || sendNow());
  addEventListener("online", sendNow);

  return {
    sendNow,
    /** A repeat is harmless, and brings a fresh answer. @param {Card[]} some */
    sendAgain(some) {
      for (const card of some) again.add(card.id);
      sendDue();
    },
  };
}

/** @param {Card} card */
const canSettleDoubts = (card) => card.doubts.length > 0 && isMeasured();

/** @param {Card} card */
const withDoubtsSettled = (card) => (canSettleDoubts(card) ? settleDoubts(card, errorOf) : card);

/** Both cards then stand, and the server compares them like any two phones'. @param {Card} card */
const startAfresh = (card) => write(renamed(card));

/** Throws if it is worth trying again. @param {Card} due @param {string | null} token */
async function send(due, token) {
  if (due.doubts.length && !isMeasured()) await measure();
  const card = canSettleDoubts(due) ? await change(due, withDoubtsSettled) : due;
  if (card.id !== due.id) return;
  /** The card may have been moved or renamed while its answer was on the way. @param {Edit} edit */
  const record = (edit) => change(card, (latest) => (latest.id === card.id ? edit(latest) : latest));

  try {
    const path = `${weekPath(card.league, card.week)}/rounds/${card.round}/scorecards/${card.id}`;
    /** @type {ScorecardAnswer} */
    const answer = await request("PUT", path, { body: card.written, token, timeout: 8000 });
    // A Wi-Fi login page can answer 200 too.
    if (!(answer?.stored >= card.version)) throw new Unreachable();
    await record((latest) => withDoubtsSettled(acknowledged(latest, card, answer)));
  } catch (error) {
    if (!(error instanceof Refusal) || error.status === 429) throw error;
    const refused = { status: error.status, message: error.message, version: card.version, token };
    // A repeat that is refused for anything but its pass is one that the server no longer holds.
    const lost = error.status !== 401 && error.status !== 403 && { stored: 0 };
    await record((latest) =>
      error.code === "version_conflict" ? startAfresh(latest) : { ...latest, ...lost, refused },
    );
  }
}

/** @param {Card} latest @param {Card} sent @param {ScorecardAnswer} answer @returns {Card} */
function acknowledged(latest, sent, { stored, now: _, ...answer }) {
  if (sent.version < latest.stored) return latest;
  if (stored > latest.version && isUnsent(latest)) return startAfresh(latest);
  const card = {
    ...latest,
    stored: sent.version,
    refused: null,
    answer: { ...answer, at: serverNow() },
  };
  // A restored server has lost hands that this phone adopted, and the phone that wrote them may be dead.
  const hasAdopted = JSON.stringify(card.lines) !== JSON.stringify(card.written?.lines);
  return hasAdopted && answer.game && !isUnsent(sent) && !knows(answer.game, sent) ? write(card) : card;
}
