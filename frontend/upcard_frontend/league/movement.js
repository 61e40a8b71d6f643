// Progressive euchre. This is the engine's rule, and a test holds it to it.

import { onSide } from "./sides.js";

/** @import { Rules, Side } from "../client/shapes.js" */
/** @import { Pairing } from "./sides.js" */

/** Those who leave a table after its game. @param {Pairing} pairing @param {Side} winner @param {Rules} rules */
export function movers(pairing, winner, { seating }) {
  const loser = winner === "a" ? "b" : "a";
  return onSide(pairing, seating === "winners_move" ? winner : loser);
}
