// The phone's cards, in IndexedDB. A change is shown only once its transaction has completed.

import { serverNow } from "../client/clock.js";
import { randomId } from "../client/random-id.js";
import { openDB } from "../vendor/idb.js";
import { signal } from "../vendor/signals.js";
import { blankCard, isUnsent, keyOf } from "./card.js";

/** @import { Card, Place } from "./shapes.js" */
/** @typedef {(card: Card) => Card} Edit returns the same card to change nothing */
/** @typedef {{get(key: string): Promise<Card | undefined>, getAll(): Promise<Card[]>, put(card: Card): Promise<unknown>, delete(key: string): Promise<unknown>,
 *   transaction: {commit?(): void}}} Shelf */

const STORAGE_HAS_HUNG = 4000;
const KEEP_SENT_CARDS = 35 * 86_400_000;

/** Every card on this phone. */
export const cards = signal(/** @type {Card[]} */ ([]));

/** True while changes are held in memory alone (private mode, a full disk). They are still sent. */
export const storeFailed = signal(false);

const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel("upcard-cards");
/** Keys changed in memory alone. @type {Set<string>} */
const unstored = new Set();
/** @type {ReturnType<typeof openDB> | null} */
let database = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template T @param {() => Promise<T>} step */
function inTurn(step) {
  const result = queue.then(step);
  queue = result.catch(() => {});
  return result;
}

/**
 * Runs `work` in one transaction, which is what keeps two tabs from losing each other's taps.
 * @template T @param {(shelf: Shelf) => Promise<T>} work @returns {Promise<T>}
 */
function transact(work) {
  let abandoned = false;
  async function attempt() {
    database ??= openDB("upcard", 1, {
      upgrade: (db) => db.createObjectStore("cards", { keyPath: "key" }),
      // An old page must not hold up a newer one that changes the store.
      blocking: (_from, _to, event) => /** @type {IDBDatabase} */ (event.target).close(),
    });
    const transaction = (await database).transaction("cards", "readwrite", { durability: "strict" });
    if (abandoned) transaction.abort();
    return (await Promise.all([transaction.done, work(transaction.store)]))[1];
  }
  return new Promise((resolve, reject) => {
    const giveUp = setTimeout(() => {
      abandoned = true;
      database = null;
      reject(new Error("Storage does not answer."));
    }, STORAGE_HAS_HUNG);
    // An iPhone's connection dies in the background, so one failure earns a new one.
    const reopen = () => {
      database = null;
      return attempt();
    };
    attempt()
      .catch(reopen)
      .then(resolve, reject)
      .finally(() => clearTimeout(giveUp));
  });
}

/** The card at a place, or a blank one. @param {Place & {key?: string}} place */
export function cardAt(place) {
  const key = place.key ?? keyOf(place);
  return cards.value.find((card) => card.key === key) ?? blankCard(place);
}

/** @param {string} key @param {Card} card */
function show(key, card) {
  cards.value = [...cards.peek().filter((other) => other.key !== key && other.key !== card.key), card];
}

/**
 * Edits the card at a place, starting a blank one if there is none.
 * @param {Place & {key?: string}} place @param {Edit} edit @returns {Promise<Card>}
 */
export function change(place, edit) {
  const key = place.key ?? keyOf(place);
  const name = randomId();
  return inTurn(async () => {
    if (!storeFailed.peek()) {
      try {
        const card = await transact((shelf) => editStored(shelf, key, place, edit, name));
        if (card.change) show(key, card);
        if (card.change === name) otherTabs?.postMessage(key);
        return card;
      } catch {
        storeFailed.value = true;
      }
    }
    const before = cardAt(place);
    const card = edit(before);
    if (card === before) return card;
    unstored.add(key).add(card.key);
    show(key, card);
    recover();
    return card;
  });
}

/** @param {Shelf} shelf @param {string} key @param {Place} place @param {Edit} edit @param {string} name */
async function editStored(shelf, key, place, edit, name) {
  const before = (await shelf.get(key)) ?? blankCard(place);
  // A first attempt that was reported as failed may have committed, and must not be applied twice.
  const after = before.change === name ? before : edit(before);
  if (after === before) return before;
  const card = { ...after, change: name };
  const writes = Promise.all([card.key !== key && shelf.delete(key), shelf.put(card)]);
  shelf.transaction.commit?.(); // left to itself, it would first wait for their answers
  await writes;
  return card;
}

/** Tries to store what memory alone holds. */
async function recover() {
  const held = cards.peek();
  try {
    await transact(async (shelf) => {
      for (const key of unstored) {
        const [card, old] = [held.find((card) => card.key === key), await shelf.get(key)];
        // Storage may hold unsent hands that could not be read when this card was started.
        if (old && isUnsent(old) && !held.some(({ id }) => id === old.id))
          await shelf.put({ ...old, key: old.id });
        await (card ? shelf.put(card) : shelf.delete(key));
      }
    });
  } catch {
    return;
  }
  if (held !== cards.peek()) return;
  unstored.clear();
  storeFailed.value = false;
  read();
}

/** @param {(shelf: Shelf) => Promise<unknown>} [first] */
function read(first) {
  return inTurn(async () => {
    if (storeFailed.peek()) return;
    try {
      cards.value = await transact(async (shelf) => {
        await first?.(shelf);
        return shelf.getAll();
      });
    } catch {
      storeFailed.value = true;
    }
  });
}

/** Drops old cards, and writes once so that a full disk is known before the first hand. @param {Shelf} shelf */
async function tidy(shelf) {
  const trial = blankCard({ keeper: "quick", league: "trial", week: 0, round: 0, teams: { a: 0, b: null } });
  await shelf.put(trial);
  const old = (await shelf.getAll()).filter(
    (card) => !isUnsent(card) && serverNow() - card.writtenAt > KEEP_SENT_CARDS,
  );
  await Promise.all([trial, ...old].map((card) => shelf.delete(card.key)));
}

/** Settles once `cards` holds what was stored. */
export const loaded = read(tidy);

otherTabs?.addEventListener("message", () => read());
document.addEventListener("visibilitychange", () => document.hidden || read());
