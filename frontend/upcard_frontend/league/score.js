// The phone's copy of the engine's lines.py, endings.py and scoring.py. test_phone_scoring.py holds them together.

/** @import { Line, Rules, Score, Side } from "../client/shapes.js" */
/** @typedef {"target" | "hands" | "time" | "tiebreak"} Ending */

/**
 * @typedef {object} Tally
 * @property {Score} score
 * @property {Score[]} path the score after each line
 * @property {boolean[]} counted
 * @property {Ending | null} endedBy
 * @property {number | null} hands the scoring hands that count; null after a typed score that does not say
 * @property {Side | null} tieBrokenFor by a hand that adds no points
 */

const NIL = { a: 0, b: 0 };
const POINTS = { made: 1, march: 2, loneMarch: 4, euchre: 2 };

/** @param {Side} side @returns {Side} */
export const opponent = (side) => (side === "a" ? "b" : "a");

/** @param {Score} score @returns {Side | null} */
export const leader = ({ a, b }) => (a === b ? null : a > b ? "a" : "b");

/** @param {Score} x @param {Score} y */
export const sameScore = (x, y) => x.a === y.a && x.b === y.b;

/** What one deal adds to the score. @param {Line} line @param {Rules} rules @returns {Score} */
export function points(line, rules) {
  if (line.kind === "renege") {
    const penalty = line.against_loner ? rules.renege_against_loner_points : rules.renege_points;
    return { ...NIL, [opponent(line.by)]: penalty };
  }
  if (line.kind !== "hand") return NIL;
  if (line.result === "made") return { ...NIL, [line.maker]: POINTS.made };
  if (line.result === "march") return { ...NIL, [line.maker]: line.alone ? POINTS.loneMarch : POINTS.march };
  const earned = Math.max(
    line.alone ? rules.loner_euchred_points : POINTS.euchre,
    line.result === "shutout" ? rules.shutout_euchre_points : 0,
    (line.defended_alone && rules.lone_defender_points) || 0,
  );
  return { ...NIL, [opponent(line.maker)]: earned };
}

/** What ends a game that has been played out, apart from the clock. @param {Tally} tally @param {Rules} rules @returns {Ending | null} */
export function fullLength({ score, hands }, { hands_per_game: length, target }) {
  if (length) return hands !== null && hands >= length ? "hands" : null;
  return Math.max(score.a, score.b) >= target && leader(score) ? "target" : null;
}

/** Otherwise the game waits for its tie-break hand. @param {Score} score @param {Rules} rules */
export const canEndAt = (score, rules) => leader(score) !== null || rules.ties === "stand";

/** Who would win if the game ended here. @param {Tally} tally */
export const ahead = ({ tieBrokenFor, score }) => tieBrokenFor ?? leader(score);

/**
 * Plays the lines in their order on the scorecard.
 * @param {Line[]} lines @param {Rules} rules @param {number | null} [deadline] in milliseconds @returns {Tally}
 */
export function scoreLines(lines, rules, deadline = null) {
  const secondsLate = (/** @type {Line} */ line) =>
    deadline === null ? 0 : (Date.parse(line.at) - deadline) / 1000;
  const copiedFromPaper = lines.every((line) => line.kind !== "score" && secondsLate(line) > 0);
  /** @type {Tally} */
  const tally = { score: NIL, path: [], counted: [], endedBy: null, hands: 0, tieBrokenFor: null };
  const ending = (/** @type {boolean} */ isLate) =>
    canEndAt(tally.score, rules) ? (fullLength(tally, rules) ?? (isLate ? "time" : null)) : null;

  /** A typed score always counts, and may reopen the game. @param {Extract<Line, {kind: "score"}>} line */
  function typeIn({ a, b, hands, winner }) {
    tally.score = { a, b };
    tally.hands = hands ?? null;
    tally.tieBrokenFor = (rules.ties === "unscored_hand" && a === b && winner) || null;
    tally.endedBy = tally.tieBrokenFor ? "tiebreak" : ending(false);
    return true;
  }

  /** Gives whether it counts. @param {Line} line @param {number} late in seconds */
  function deal(line, late) {
    const isTied = !canEndAt(tally.score, rules);
    if (tally.endedBy || (!isTied && late > rules.last_hand_seconds)) return false;
    const earned = points(line, rules);
    const breaksTie = isTied && (late > 0 || fullLength(tally, rules) !== null);
    if (line.kind === "misdeal" || (breaksTie && !leader(earned))) return true;

    if (breaksTie && rules.ties === "unscored_hand") tally.tieBrokenFor = leader(earned);
    else {
      tally.score = { a: tally.score.a + earned.a, b: tally.score.b + earned.b };
      if (tally.hands !== null) tally.hands += 1;
    }
    if (breaksTie) tally.endedBy = fullLength(tally, rules) === "target" ? "target" : "tiebreak";
    else tally.endedBy = ending(late > 0 && leader(earned) !== null);
    return true;
  }

  for (const line of lines) {
    tally.counted.push(
      line.kind === "score" ? typeIn(line) : deal(line, copiedFromPaper ? 0 : secondsLate(line)),
    );
    tally.path.push(tally.score);
  }
  return tally;
}

/** The same line, on a card that lists the teams the other way round. @param {Line} line @returns {Line} */
export function flipped(line) {
  if (line.kind === "hand") return { ...line, maker: opponent(line.maker) };
  if (line.kind === "renege") return { ...line, by: opponent(line.by) };
  if (line.kind !== "score") return line;
  return { ...line, a: line.b, b: line.a, ...(line.winner && { winner: opponent(line.winner) }) };
}
