// The phone's copy of the engine's lines.py and scoring.py. tests/frontend/test_phone_scoring.py holds them together.

/** @import { Line, Rules, Score, Side } from "../client/shapes.js" */
/** @typedef {"target" | "time" | "tiebreak"} Ending */
/** @typedef {{score: Score, path: Score[], counted: boolean[], endedBy: Ending | null}} Tally */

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

/**
 * Plays the lines in their order on the card. `path` is the score after each.
 * @param {Line[]} lines @param {Rules} rules @param {number | null} [deadline] in milliseconds @returns {Tally}
 */
export function scoreLines(lines, rules, deadline = null) {
  const secondsLate = (/** @type {Line} */ line) =>
    deadline === null ? 0 : (Date.parse(line.at) - deadline) / 1000;
  const copiedFromPaper = lines.every((line) => line.kind !== "score" && secondsLate(line) > 0);
  /** @type {Tally} */
  const tally = { score: NIL, path: [], counted: [], endedBy: null };
  const reachesTarget = () => Math.max(tally.score.a, tally.score.b) >= rules.target && leader(tally.score);

  for (const line of lines) {
    let counts = true;
    if (line.kind === "score") {
      tally.score = { a: line.a, b: line.b };
      tally.endedBy = reachesTarget() ? "target" : null;
    } else {
      const late = copiedFromPaper ? 0 : secondsLate(line);
      const wasLevel = !leader(tally.score);
      const { a, b } = points(line, rules);
      counts = !tally.endedBy && (wasLevel || late <= rules.last_hand_seconds);
      if (counts && a + b) {
        tally.score = { a: tally.score.a + a, b: tally.score.b + b };
        if (reachesTarget()) tally.endedBy = "target";
        else if (late > 0 && leader(tally.score)) tally.endedBy = wasLevel ? "tiebreak" : "time";
      }
    }
    tally.path.push(tally.score);
    tally.counted.push(counts);
  }
  return tally;
}

/** The same line, on a card that lists the teams the other way round. @param {Line} line @returns {Line} */
export function flipped(line) {
  if (line.kind === "hand") return { ...line, maker: opponent(line.maker) };
  if (line.kind === "renege") return { ...line, by: opponent(line.by) };
  return line.kind === "score" ? { ...line, a: line.b, b: line.a } : line;
}
