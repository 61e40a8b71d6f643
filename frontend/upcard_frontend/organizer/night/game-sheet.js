import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { useState } from "../../vendor/hooks.js";
import { Dispute } from "./dispute.js";
import { Heard, stateBadge } from "./game-row.js";
import { History } from "./history.js";
import { roundName } from "./night.js";
import { Ruling } from "./ruling.js";

/** @param {{night: import("./night.js").Night, game: import("../../client/shapes.js").Game, onClose: () => void}} props */
export function GameSheet({ night, game, onClose }) {
  const [showsHistory, showHistory] = useState(false);
  const onToggle = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) =>
    showHistory(event.currentTarget.open);
  return h(
    Sheet,
    { title: `${roundName(night.week, game.round)}, table ${game.table}`, onClose },
    html`<p class="row small">
        ${stateBadge(game)}
        ${game.status !== "waiting" && html`<strong>${game.score.a}–${game.score.b}</strong>`}
        ${h(Heard, { game })}
      </p>
      ${game.status === "disputed" && h(Dispute, { night, game, onSettled: onClose })}
      <div>
        ${h(Ruling, { night, game, onDone: onClose })}
        <details onToggle=${onToggle}><summary>History</summary>${showsHistory && h(History, { night, game })}</details>
      </div>`,
  );
}
