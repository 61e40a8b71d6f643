import { h } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { CodeForm } from "../join.js";
import { open, sheet } from "../phone/open-sheet.js";
import { Complaint } from "./complaint.js";
import { Dealer } from "./dealer.js";
import { FixGame } from "./fix-game.js";
import { Hands } from "./hands.js";
import { More } from "./more.js";
import { Standings } from "./standings.js";
import { TeamNames } from "./team-names.js";
import { Tonight } from "./tonight.js";
import { TypedScore } from "./typed-score.js";
import { Waiting } from "./waiting.js";

/** @import { VNode } from "../../client/html.js" */
/** @import { GameAtTable, Night, Turn } from "../phone/shapes.js" */
/** @import { SheetName } from "../phone/open-sheet.js" */

/** The open sheet. @param {{night?: Night, turn?: Turn, table?: GameAtTable}} props */
export function Sheets({ night, turn, table }) {
  /** @type {Record<SheetName, [string, VNode | null | undefined]>} */
  const sheets = {
    hands: ["Hands", table && h(Hands, { table })],
    more: ["More", table && h(More, { table, night })],
    final: ["Final score", table && h(TypedScore, { table, final: true })],
    score: ["Set the score", table && h(TypedScore, { table, final: false })],
    dealer: ["The deal", table && h(Dealer, { table })],
    names: ["Name the teams", table && h(TeamNames, { table })],
    fix: ["Fix this game", night && turn?.card && h(FixGame, { night, turn })],
    tonight: ["Tonight", night && turn && h(Tonight, { night, turn })],
    standings: ["Standings", night && h(Standings, { night })],
    complaint: ["Tell the organizer", night && turn && h(Complaint, { night, turn })],
    sync: ["Your hands", h(Waiting, { night, quick: table?.card.keeper === "quick" })],
    pass: ["New pass", h(CodeForm, {})],
  };
  const [title, body] = sheets[sheet.value ?? "more"];
  // The game that a sheet was about can leave the screen under it.
  if (!body) {
    open(null);
    return null;
  }
  return h(Sheet, { key: sheet.value, title, onClose: () => open(null) }, body);
}
