// The results that a table can tap, and how a line reads.

import { how } from "../../league/hand-words.js";
import { roundName } from "../../league/rounds.js";
import { opponent, points, scoreLines } from "../../league/score.js";

/** @import { HandResult, Line, Score, Side } from "../../client/shapes.js" */
/** @import { Changes } from "../../cards/remembering.js" */
/** @import { Card } from "../../cards/shapes.js" */
/** @import { GameAtTable, Night } from "./shapes.js" */
/** @typedef {{label: string, deal: (scorer: Side) => Line}} Result a deal's time is stamped when it is entered */

/** @param {HandResult} result @param {{alone?: boolean, defended_alone?: boolean}} [how] @returns {Result["deal"]} */
export const hand = (result, how) => (scorer) => {
  const maker = result === "made" || result === "march" ? scorer : opponent(scorer);
  return { kind: "hand", at: "", maker, result, ...how };
};

/** The usual ways for a hand to end, the commonest first. @type {Result[]} */
export const USUAL_RESULTS = [
  { label: "Made it", deal: hand("made") },
  { label: "Euchred them", deal: hand("euchred") },
  { label: "Called, took 5", deal: hand("march") },
  { label: "Alone, took 5", deal: hand("march", { alone: true }) },
];

/** "7–5", from left to right, as the scoreboard has it. @param {GameAtTable} table @param {Score} score */
export const figures = ({ sides }, score) => sides.map((side) => score[side]).join("–");

/** A side's name, cut short to keep the points in sight, unless both names would then read alike. @param {GameAtTable} table @param {Side} side */
export function shortName({ teams }, side) {
  const cut = (/** @type {Side} */ which) => teams[which].name.replace(/^(.{16}).{3,}$/u, "$1…");
  return cut("a") === cut("b") ? teams[side].name : cut(side);
}

/** "Bower Hour +2, euchre" @param {GameAtTable} table @param {Line} line */
export function describe(table, line) {
  if (line.kind === "score") return `Score set to ${figures(table, line)}`;
  const { a, b } = points(line, table.rules);
  return a + b ? `${shortName(table, a ? "a" : "b")} +${a + b}, ${how(line)}` : "Misdeal, no points";
}

/** @param {Line[]} lines */
export const dealsIn = (lines) => lines.filter((line) => line.kind !== "score").length;

/** The number of the last of these lines, if it has one. In a game of so many hands, only those hands do. @param {GameAtTable} table @param {Line[]} lines */
export function handNumber({ rules }, lines) {
  if (lines[lines.length - 1].kind === "score") return null;
  if (!rules.hands_per_game) return dealsIn(lines);
  const { hands } = scoreLines(lines, rules);
  return hands === scoreLines(lines.slice(0, -1), rules).hands ? null : hands;
}

/** "Hand 9", for the last of these lines. @param {GameAtTable} table @param {Line[]} lines */
export function lineName(table, lines) {
  const number = handNumber(table, lines);
  if (number) return `Hand ${number}`;
  return lines[lines.length - 1].kind === "score" ? "the typed score" : "the last hand";
}

/** "Hand 9: Bower Hour +2, euchre" @param {GameAtTable} table @param {Line[]} lines */
export function lastLine(table, lines) {
  const line = lines[lines.length - 1];
  if (!line) return "Tap under the team that scores";
  const { tieBrokenFor } = scoreLines(lines, table.rules, table.stage.deadline);
  if (tieBrokenFor) return `Tie-break hand to ${shortName(table, tieBrokenFor)}`;
  const number = handNumber(table, lines);
  return (number ? `Hand ${number}: ` : "") + describe(table, line);
}

/** What another phone did, in a sentence or two. @param {GameAtTable} table @param {Card} card @param {Changes} changes */
export function changeLines(table, { lines }, { added, removed }) {
  const [entered, takenBack] = [added[added.length - 1], removed[removed.length - 1]];
  const news = [
    takenBack && `took back ${describe(table, takenBack)}`,
    entered && `entered ${lastLine(table, lines.slice(0, lines.indexOf(entered) + 1))}`,
  ].filter(Boolean);
  const said = `Another phone ${news.join(", and ") || "reopened the game"}.`;
  const last = lines[lines.length - 1];
  return last && last !== entered ? [said, `The last is now ${lastLine(table, lines)}.`] : [said];
}

/** "Game 2", or in the playoffs "Semifinals". @param {Night} night @param {number} round */
export const turnName = ({ week }, round) => roundName(week, round);

/** "Game 2 of 4", even with no week to go by. @param {Night} night @param {number} round */
export const turnHeading = (night, round) =>
  night.playoff ? turnName(night, round) : `${turnName(night, round)} of ${night.turns.length}`;

/** The seat, such as "a0", that deals next. A typed score hides how many hands were played. @param {GameAtTable} table */
export function nextDealer({ card: { dealing, lines } }) {
  const deals = dealsIn(lines);
  return dealing?.typed === lines.length - deals ? dealing.order[deals % 4] : null;
}

/** @param {GameAtTable} table @param {string} seat */
export function playerAt({ teams }, seat) {
  const { name, players } = teams[/** @type {Side} */ (seat[0])];
  return players[Number(seat[1])] ?? `${name} ${Number(seat[1]) + 1}`;
}
