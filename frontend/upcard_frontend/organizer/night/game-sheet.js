import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { roundName } from "../../league/rounds.js";
import { useState } from "../../vendor/hooks.js";
import { Dispute } from "./dispute.js";
import { Heard, stateBadge } from "./game-state.js";
import { History } from "./history.js";
import { Ruling } from "./ruling.js";

/** @param {{night: import("./night.js").Night, id: number, onClose: () => void}} props */
export function GameSheet({ night, id, onClose }) {
  const [showsHistory, showHistory] = useState(false);
  const onToggle = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) =>
    showHistory(event.currentTarget.open);
  const game = night.week.rounds.flatMap(({ games }) => games).find((each) => each.id === id);
  if (!game) {
    const why = html`<p>The draw has changed, and this game is no longer in it.</p>`;
    return h(Sheet, { title: "This game is off", onClose }, why);
  }
  return h(
    Sheet,
    { title: `${roundName(night.week, game.round)}, table ${game.table}`, onClose },
    html`<p class="row small">
        ${stateBadge(game)}
        ${game.status !== "waiting" && html`<strong>${game.score.a}–${game.score.b}</strong>`}
        ${h(Heard, { game })}
      </p>
      ${game.status === "disputed" && !night.offline && h(Dispute, { night, game, onSettled: onClose })}
      <div>
        ${h(Ruling, { night, game, onDone: onClose })}
        <details hidden=${night.offline} onToggle=${onToggle}><summary>History</summary>${showsHistory && h(History, { night, game })}</details>
      </div>`,
  );
}
