// What a table can do to its card. Each is a pure step from one card to the next; store.js applies them.

import { serverNow } from "../client/clock.js";
import { randomId } from "../client/random-id.js";

/** @import { Line, Score } from "../client/shapes.js" */
/** @import { Card, Place } from "./shapes.js" */
/** @import { Stamp } from "../client/clock.js" */

/** @param {Place} place */
export const keyOf = ({ keeper, league, week, round, teams }) =>
  [keeper, league, week, round, ...[teams.a, teams.b].sort()].join("/");

/** @param {Card} card */
export const isUnsent = (card) =>
  card.keeper !== "quick" && card.version > card.stored && !(card.putAside && card.refused);

/** @param {Place} place @returns {Card} */
export const blankCard = ({ keeper, league, week, round, teams }) => ({
  ...{ keeper, league, week, round, teams, key: keyOf({ keeper, league, week, round, teams }) },
  ...{
    id: randomId(),
    version: 0,
    written: null,
    stored: 0,
    answer: null,
    refused: null,
    writtenAt: serverNow(),
  },
  ...{ lines: [], struck: [], seen: {}, done: false, undone: [], overtaken: false, doubts: [] },
});

/** The card's next version. @param {Card} card @param {Partial<Card>} [changes] @returns {Card} */
export function write(card, changes) {
  const next = { ...card, ...changes, version: card.version + 1, putAside: false, writtenAt: serverNow() };
  const { version, teams, seen, lines, struck, started_at, done, clock_unsure } = next;
  const written = { version, teams, seen, lines, struck, started_at, done: done || undefined, clock_unsure };
  return { ...next, written };
}

/** @param {Card} card @param {Stamp} stamp */
const doubtsWith = (card, { doubt }) => (doubt ? [...card.doubts, doubt] : card.doubts);

/** A deal entered again after Undo keeps its first time. @param {Card} card @param {Line} deal @param {Stamp} stamp */
export function addDeal(card, deal, stamp) {
  return write(card, {
    lines: [...card.lines, { ...deal, at: card.undone.at(-1) ?? stamp.at }],
    undone: card.undone.slice(0, -1),
    doubts: doubtsWith(card, stamp),
    overtaken: false,
    done: false,
  });
}

/** "The score is now this." It counts whatever its time. @param {Card} card @param {Score} score @param {boolean} done @param {Stamp} stamp */
export function typeScore(card, { a, b }, done, stamp) {
  return write(card, {
    lines: [...card.lines, { kind: "score", at: stamp.at, a, b }],
    undone: [],
    overtaken: false,
    done,
  });
}

/**
 * Changes or removes a line, which keeps its time. Nothing happens if the line has gone meanwhile.
 * @param {Card} card @param {Line} line @param {Line | null} replacement
 */
export function correct(card, line, replacement) {
  const place = card.lines.map((other) => JSON.stringify(other)).lastIndexOf(JSON.stringify(line));
  if (place < 0) return card;
  const lines = [...card.lines];
  lines.splice(place, 1, ...(replacement ? [{ ...replacement, at: line.at }] : []));
  const isUndo = !replacement && place === lines.length;
  return write(card, {
    lines,
    struck: [...card.struck, line],
    undone: isUndo && line.kind !== "score" ? [...card.undone, line.at] : card.undone,
    overtaken: card.overtaken && !isUndo,
    done: false,
  });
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
    started_at: card.started_at && right(card.started_at),
    clock_unsure: card.clock_unsure || [...errors.values()].includes(null) || undefined,
    doubts: [],
  });
}

/** The same lines under a new name, for when the server holds versions that this phone has forgotten. @param {Card} card */
export const renamed = (card) => ({ ...card, id: randomId(), version: 0, stored: 0, written: null });
