import { write } from "../cards/card.js";
import { change } from "../cards/store.js";
import { h, html } from "../client/html.js";
import { Suit } from "../kit/suit.js";
import { margin } from "../league/figures.js";
import { leader, opponent, sameScore } from "../league/score.js";
import { confirmScore, lateHands } from "./prompts.js";
import { figures } from "./words.js";

/** @import { Action, Table } from "./shapes.js" */

const ENDINGS = {
  target: "Game over",
  time: "Game over, on time",
  tiebreak: "Game over, by the tie-break hand",
  ruling: "Game over, by the organizer’s ruling",
  forfeit: "Game over, by forfeit",
};

/** The key that was pressed has gone, and a keyboard needs somewhere to go on from. @param {HTMLElement | null} card */
function takeLostFocus(card) {
  requestAnimationFrame(
    () => document.activeElement === document.body && card?.focus({ preventScroll: true }),
  );
}

/** A large playing card that takes the place of the keys. @param {{suit?: string, label: string, children?: unknown}} props */
export const FaceCard = ({ suit = "S", label, children }) =>
  html`<section class="face" tabindex="-1" ref=${takeLostFocus} aria-label=${label}>${h(Suit, { suit })}${children}${h(Suit, { suit })}</section>`;

/** @param {Action | null | undefined | false} action @param {string} [kind] */
export const actionButton = (action, kind = "primary big") =>
  action && html`<button class="button wide ${kind}" onClick=${action.run}>${action.label}</button>`;

/** @param {{table: Table, next: Action, onPlayOn: () => void, forTitle?: boolean}} props */
export function GameOver({ table, next, onPlayOn, forTitle }) {
  const { card, game, stage, teams, sides } = table;
  const awaiting = stage.phase === "awaiting-time";
  const winner = awaiting && !stage.disputed ? leader(stage.score) : stage.winner;
  const onTime = !game?.locked && ["time", "tiebreak"].includes(stage.tally.endedBy ?? "");
  const overruled = game?.locked && card.lines.length > 0 && !sameScore(stage.score, stage.tally.score);
  const note = awaiting
    ? "It counts when the room’s clock runs out."
    : overruled
      ? `This phone’s card says ${figures(table, stage.tally.score)}. It’s kept for the organizer.`
      : lateHands(table);
  const confirm = onTime &&
    !card.done && { label: `Confirm ${margin(stage.score)}`, run: () => confirmScore(table) };
  const headline = winner
    ? `${teams[winner].name} ${forTitle && !awaiting ? "are the champions" : "win"}`
    : stage.disputed
      ? "No winner yet"
      : "Nobody wins";
  const reopen = () => change(card, (latest) => write(latest, { done: false }));

  return h(
    FaceCard,
    { suit: winner === sides[1] ? "H" : "S", label: "Result" },
    html`<p class="eyebrow">${stage.endedBy ? ENDINGS[stage.endedBy] : "Finished early"}</p>
      <h2 class=${headline.length > 28 ? "long" : ""}>${headline}</h2>
      ${!note && html`<p class="numeral">${winner ? `${stage.score[winner]}–${stage.score[opponent(winner)]}` : ""}</p>`}
      ${note && html`<p class="small">${note}</p>`}
      ${actionButton(confirm || next)}
      ${actionButton(awaiting && { label: "Keep playing", run: reopen }, "quiet")}
      ${actionButton(onTime && { label: "Time was added? Keep scoring", run: onPlayOn }, "quiet")}`,
  );
}
