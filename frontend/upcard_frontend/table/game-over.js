import { h, html } from "../client/html.js";
import { fullLength, leader, sameScore } from "../league/score.js";
import { actionButton, FaceCard } from "./face-card.js";
import { confirmation, lateHands } from "./phone/prompts.js";
import { keepPlaying } from "./phone/scoring.js";
import { figures } from "./phone/words.js";

/** @import { Action, GameAtTable } from "./phone/shapes.js" */

const ENDINGS = {
  target: "Game over",
  hands: "Game over",
  time: "Game over, on time",
  tiebreak: "Game over, by the tie-break hand",
  ruling: "Game over, by the organizer’s ruling",
  forfeit: "Game over, by forfeit",
};

/** @param {{table: GameAtTable, next: Action, nextSeat?: string, onPlayOn: () => void, forTitle?: boolean}} props */
export function GameOver({ table, next, nextSeat, onPlayOn, forTitle }) {
  const { card, game, stage, teams, sides } = table;
  const awaiting = stage.phase === "awaiting-time";
  const winner = awaiting && !stage.disputed ? leader(stage.score) : stage.winner;
  const onTime = !game?.locked && stage.tally.endedBy !== null && !fullLength(stage.tally, table.rules);
  const overruled = game?.locked && card.lines.length > 0 && !sameScore(stage.score, stage.tally.score);
  const note = awaiting
    ? "It counts when the room’s clock runs out."
    : overruled
      ? `This phone’s scorecard says ${figures(table, stage.tally.score)}. It’s kept for the organizer.`
      : lateHands(table);
  const confirm = onTime && !card.done && confirmation(table);
  const isTie = stage.tie || (awaiting && !winner && !stage.disputed);
  const noWinner = stage.disputed ? "No winner yet" : isTie ? "It’s a tie" : "Nobody wins";
  const headline = winner
    ? `${teams[winner].name} ${forTitle && !awaiting ? "are the champions" : "win"}`
    : noWinner;

  return h(
    FaceCard,
    { suit: winner === sides[1] ? "H" : "S", label: "Result" },
    html`<p class="eyebrow">${stage.endedBy ? ENDINGS[stage.endedBy] : "Finished early"}</p>
      <h2 class=${headline.length > 28 ? "long" : ""}>${headline}</h2>
      ${!note && html`<p class="numeral">${winner || isTie ? figures(table, stage.score) : ""}</p>`}
      ${note && html`<p class="small">${note}</p>`}
      ${nextSeat && !confirm && html`<p><strong>${nextSeat}</strong></p>`}
      ${actionButton(confirm || next)}
      ${actionButton(awaiting && { label: "Keep playing", run: () => keepPlaying(table) }, "quiet")}
      ${actionButton(onTime && { label: "Time was added? Keep scoring", run: onPlayOn }, "quiet")}`,
  );
}
