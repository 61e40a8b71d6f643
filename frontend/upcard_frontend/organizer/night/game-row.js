import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { ago } from "../../league/times.js";

/** @import { Game, Side } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

// Two slow hands, with no word from the table.
const SILENT_AFTER = 6 * 60_000;

/** @type {Record<string, [words: string, tone: string]>} */
const STATES = {
  waiting: ["Waiting", ""],
  playing: ["Playing", ""],
  tiebreak: ["Tie-break hand", "warn"],
  time_up: ["Time up", "warn"],
  disputed: ["Disputed", "bad"],
};

/** @type {Record<string, string>} */
const ENDINGS = {
  target: "Final",
  time: "Final, on time",
  tiebreak: "Final, tie-break",
  ruling: "Final, by you",
  forfeit: "Forfeit",
};

/** @param {Game} game */
export function stateBadge(game) {
  const [words, tone] = STATES[game.status] ?? [ENDINGS[game.ended_by ?? "target"], "good"];
  return html`<span class="badge ${tone}">${words}</span>`;
}

/** When the table's phone last reached the server. @param {{game: Game}} props */
export function Heard({ game }) {
  if (game.status === "final") return null;
  if (!game.heard_at) return html`<span class="muted">No score yet</span>`;
  const isSilent = tickingNow() - Date.parse(game.heard_at) > SILENT_AFTER;
  return html`<span class=${isSilent ? "silent" : "muted"}>Heard ${ago(game.heard_at, tickingNow())}</span>`;
}

/** A table's score and state. @param {{night: Night, game: Game, onOpen: () => void, prefix?: string}} props */
export function GameRow({ night, game, onOpen, prefix = "" }) {
  /** @param {Side} side */
  const team = (side) => html`<span class=${game.winner === game.teams[side] ? "game-side won" : "game-side"}>
    <span class="truncate">${night.name(game.teams[side])}</span>
    ${" "}<span class="numeral">${game.status === "waiting" ? "–" : game.score[side]}</span>${" "}
    ${game.winner === game.teams[side] && html`<span class="visually-hidden">won </span>`}
  </span>`;
  return html`<button type="button" class="game-row" onClick=${onOpen}>
    <span class="game-state small"><strong>${prefix}Table ${game.table}</strong> ${stateBadge(game)} ${h(Heard, { game })}${" "}</span>
    ${team("a")}${team("b")}
  </button>`;
}
