import { tickingNow } from "../../client/clock.js";
import { html } from "../../client/html.js";
import { isSilent } from "../../league/game-state.js";
import { ago } from "../../league/times.js";

/** @import { Game } from "../../client/shapes.js" */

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
  hands: "Final",
  time: "Final, on time",
  tiebreak: "Final, tie-break",
  ruling: "Final, by you",
  forfeit: "Forfeit",
};

/** @param {Game} game */
export function stateBadge(game) {
  const [words, tone] = STATES[game.status] ?? [
    game.tie ? "Final, tied" : ENDINGS[game.ended_by ?? "target"],
    "good",
  ];
  return html`<span class="badge ${tone}">${words}</span>`;
}

/** When the table's phone last reached the server. @param {{game: Game}} props */
export function Heard({ game }) {
  if (game.status === "final") return null;
  if (!game.heard_at) return html`<span class="muted">No score yet</span>`;
  const now = tickingNow();
  return html`<span class=${isSilent(game, now) ? "silent" : "muted"}>Heard ${ago(game.heard_at, now)}</span>`;
}
