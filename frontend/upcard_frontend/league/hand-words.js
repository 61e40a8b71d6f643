/** @import { Line } from "../client/shapes.js" */

/** How a hand was scored, as said after the points: "euchre". @param {Line} line */
export function how(line) {
  if (line.kind !== "hand") return line.kind === "renege" ? "the others reneged" : "misdeal";
  if (line.result === "made") return "made it";
  if (line.result === "march") return line.alone ? "alone, took 5" : "took 5";
  if (line.defended_alone) return "euchre, defending alone";
  return line.result === "shutout" ? "euchre, took 5" : line.alone ? "euchred a loner" : "euchre";
}
