import { h, html } from "../../client/html.js";
import { roundName } from "../../league/rounds.js";
import { sideName, winningSide } from "../../league/sides.js";
import { showSheet } from "../sheets.js";
import { GameSheet } from "./game-sheet.js";
import { Heard, stateBadge } from "./game-state.js";

/** @import { Game, Side } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** A table's score and state. @param {{night: Night, game: Game, withRound?: boolean}} props */
export function GameRow({ night, game, withRound = false }) {
  const prefix = withRound ? `${roundName(night.week, game.round)} · ` : "";
  /** @param {Side} side */
  const team = (side) => html`<span class=${winningSide(game) === side ? "game-side won" : "game-side"}>
    <span class="truncate ${game.partners ? "pair" : ""}">${sideName(night.league, game, side)}</span>
    ${" "}<span class="numeral">${game.status === "waiting" ? "–" : game.score[side]}</span>${" "}
    ${winningSide(game) === side && html`<span class="visually-hidden">won </span>`}
  </span>`;
  return html`<button type="button" class="game-row" onClick=${() => showSheet(GameSheet, { night, id: game.id })}>
    <span class="game-state small"><strong>${prefix}Table ${game.table}</strong> ${stateBadge(game)} ${h(Heard, { game })}${" "}</span>
    ${team("a")}${team("b")}
  </button>`;
}
