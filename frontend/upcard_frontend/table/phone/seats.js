// Where a player sits, and with whom, in words.

import { isMovement } from "../../league/format.js";
import { movers } from "../../league/movement.js";
import { opponentsOf, partnerOf } from "../../league/sides.js";
import { isFinished, knownAs } from "./night.js";

/** @import { Pairing } from "../../league/sides.js" */
/** @import { Night, Turn } from "./shapes.js" */

/** "Aces", or "with Ann, against Jo and Kit". @param {Night} night @param {Pairing} pairing */
export function company({ league, team }, pairing) {
  const opponents = opponentsOf(pairing, team)
    .map((id) => knownAs(league, id))
    .join(" and ");
  const partner = partnerOf(pairing, team);
  return partner ? `with ${knownAs(league, partner)}, against ${opponents}` : opponents;
}

/** "Table 4, with Ann, against Jo and Kit." @param {Night} night @param {Turn} turn one with a game or the bye */
export function seatInWords(night, { card, game }) {
  if (!card?.teams.b) return "You sit this one out.";
  const table = game?.table ?? card.table;
  return `${table ? `Table ${table},` : "You play"} ${card.partners ? "" : "against "}${company(night, card)}.`;
}

/** Where a finished game sends this player, as far as the phone knows. @param {Night} night @param {Turn} turn */
export function whereNext(night, turn) {
  const { card, stage } = turn;
  const next = night.turns[turn.number];
  if (!next || !card || !isFinished(turn) || night.playoff) return "";
  if (next.card) return `Next: ${seatInWords(night, next)}`;
  if (!stage?.winner || !isMovement(night.rules)) return "";
  const moves = movers(card, stage.winner, night.rules).includes(night.team);
  const where = moves ? "move to the next table" : "stay at this table";
  return `You ${where}${card.partners ? ", and change partners" : ""}. Check the next draw to be sure.`;
}
