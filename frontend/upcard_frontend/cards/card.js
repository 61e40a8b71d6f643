// What a table can do to its scorecard, a `Card` in this folder.
// Each is a pure step from one card to the next; store.js applies them.

import { serverNow } from "../client/clock.js";
import { randomId } from "../client/random-id.js";
import { pairingKey } from "../league/sides.js";

/** @import { Line } from "../client/shapes.js" */
/** @import { Card, Place, Typed } from "./shapes.js" */
/** @import { Stamp } from "../client/clock.js" */

const RETAP_WITHIN = 60_000;

/** @type {(keyof Card)[]} */
const SENT_IF_SET = ["partners", "table", "started_at", "clock_unsure", "kept_by", "moved_from", "withdrawn"];

/** @param {Place} place */
export const keyOf = (place) =>
  [place.keeper, place.league, place.week, place.round, pairingKey(place)].join("/");

/** @param {Card} card */
export const isUnsent = (card) =>
  card.keeper !== "quick" && card.version > card.stored && !(card.putAside && card.refused);

/** Whether this phone has written on the card, and stands by it. @param {Card} card */
export const isWritten = (card) => card.version > 0 && !card.putAside;

/** @param {Place} place @returns {Card} */
export function blankCard({ keeper, league, week, round, teams, partners, table, kept_by }) {
  const place = { keeper, league, week, round, teams, partners, table, kept_by };
  const contents = { lines: [], struck: [], seen: {}, done: false };
  const sending = { version: 0, written: null, stored: 0, answer: null, refused: null };
  const memory = { undone: [], overtaken: false, doubts: [], writtenAt: serverNow() };
  return { key: keyOf(place), id: randomId(), ...place, ...contents, ...sending, ...memory };
}

/** The card's next version. @param {Card} card @param {Partial<Card>} [changes] @returns {Card} */
export function write(card, changes) {
  const next = { ...card, ...changes, version: card.version + 1, putAside: false, writtenAt: serverNow() };
  const optional = Object.fromEntries(SENT_IF_SET.map((field) => [field, next[field]]));
  const { version, teams, seen, lines, struck, done } = next;
  return { ...next, written: { version, teams, seen, lines, struck, done: done || undefined, ...optional } };
}

/** The times of the hands that were undone within the last minute. @param {Card} card @param {number} now */
const justUndone = ({ undone, undoneAt, writtenAt }, now) =>
  now - (undoneAt ?? writtenAt) <= RETAP_WITHIN ? undone : [];

/** @param {Card} card @param {Stamp} stamp */
const doubtsWith = (card, { doubt }) => (doubt ? [...card.doubts, doubt] : card.doubts);

/** A deal entered again just after its Undo keeps its first time. @param {Card} card @param {Line} deal @param {Stamp} stamp */
export function addDeal(card, deal, stamp) {
  const undone = [...justUndone(card, Date.parse(stamp.at))];
  const at = undone.pop() ?? stamp.at;
  return write(card, {
    lines: [...card.lines, { ...deal, at }],
    undone,
    doubts: doubtsWith(card, stamp),
    done: false,
  });
}

/** "The score is now this." It counts whatever its time. @param {Card} card @param {Typed} typed @param {boolean} done @param {Stamp} stamp */
export function typeScore(card, typed, done, stamp) {
  return write(card, {
    lines: [...card.lines, { kind: "score", at: stamp.at, ...typed }],
    undone: [],
    done,
  });
}

/**
 * Changes or removes a line, which keeps its time. Nothing happens if the line has gone meanwhile.
 * @param {Card} card @param {Line} line @param {Line | null} replacement @param {boolean} [done] whether the game is still finished
 */
export function correct(card, line, replacement, done = false) {
  const place = card.lines.map((other) => JSON.stringify(other)).lastIndexOf(JSON.stringify(line));
  if (place < 0) return card;
  const lines = [...card.lines];
  lines.splice(place, 1, ...(replacement ? [{ ...replacement, at: line.at }] : []));
  const isUndo = !replacement && place === lines.length && line.kind !== "score";
  const now = serverNow();
  const undoing = isUndo && { undone: [...justUndone(card, now), line.at], undoneAt: now };
  return write(card, { lines, struck: [...card.struck, line], done, ...undoing });
}

/** @param {Card} card @param {Stamp} stamp */
export const startClock = (card, stamp) =>
  write(card, { started_at: stamp.at, doubts: doubtsWith(card, stamp) });

/**
 * Moves the card's doubted times to where they belong, or marks the card for a person to judge.
 * @param {Card} card @param {typeof import("../client/clock.js").errorOf} errorOf
 */
export function settleDoubts(card, errorOf) {
  const errors = new Map(card.doubts.map((doubt) => [doubt.at, errorOf(doubt)]));
  if ([...errors.values()].every((error) => error === 0)) return { ...card, doubts: [] };
  const right = (/** @type {string} */ at) => new Date(Date.parse(at) + (errors.get(at) ?? 0)).toISOString();
  const retimed = (/** @type {Line} */ line) => ({ ...line, at: right(line.at) });
  return write(card, {
    lines: card.lines.map(retimed),
    struck: card.struck.map(retimed),
    undone: card.undone.map(right),
    rememberedBefore: card.rememberedBefore && {
      ...card.rememberedBefore,
      at: right(card.rememberedBefore.at),
    },
    started_at: card.started_at && right(card.started_at),
    clock_unsure: card.clock_unsure || [...errors.values()].includes(null) || undefined,
    doubts: [],
  });
}

/** The same lines under a new name, for when the server holds versions that this phone has forgotten. @param {Card} card */
export const renamed = (card) => ({ ...card, id: randomId(), version: 0, stored: 0, written: null });
