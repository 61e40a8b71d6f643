import { write } from "../../cards/card.js";
import { swapSides } from "../../cards/moves.js";
import { change } from "../../cards/store.js";
import { h, html } from "../../client/html.js";
import { recall, remember } from "../../client/remembered.js";
import { Check } from "../../kit/choices.js";
import { margin } from "../../league/figures.js";
import { leader } from "../../league/score.js";
import { useState } from "../../vendor/hooks.js";
import { enter } from "../entry.js";
import { confirmScore } from "../prompts.js";
import { newGame } from "../quick-game.js";
import { open } from "../sheets.js";
import { NamedPad } from "./named-pad.js";
import { unusualResults } from "./unusual-results.js";

/** @import { Night, Table } from "../shapes.js" */

/** @param {string} label @param {() => unknown} run */
export const menuItem = (label, run) => html`<button class="menu-item" onClick=${run}>${label}</button>`;

/** @param {() => Promise<unknown>} run */
export const thenClose = (run) => () => run().then(() => open(null));

/** @param {{table: Table, night?: Night}} props */
export function More({ table, night }) {
  const { card, stage, rules, game } = table;
  const [muted, setMuted] = useState(Boolean(recall("muted")));
  const isOn = stage.phase !== "over" && !card.done;
  const onTap = (/** @type {import("../../client/shapes.js").Line} */ deal) =>
    thenClose(() => enter(table, deal))();
  const stopClock = thenClose(() => change(card, (latest) => write(latest, { started_at: undefined })));
  /** @param {boolean} sounds */
  function setSound(sounds) {
    remember("muted", !sounds);
    setMuted(!sounds);
  }

  return html`${!game?.locked && stage.tally.endedBy !== "target" && h(NamedPad, { table, results: unusualResults(rules), onTap })}
    <div class="menu">
      ${
        isOn &&
        leader(stage.score) &&
        menuItem(
          `End the game at ${margin(stage.score)}`,
          thenClose(() => confirmScore(table)),
        )
      }
      ${menuItem("Type the final score", () => open("final"))}
      ${menuItem("Set the score and play on", () => open("score"))}
      ${isOn && menuItem("Who deals?", () => open("dealer"))}
      ${
        card.lines.length > 0 &&
        menuItem(
          "Swap the two teams’ hands",
          thenClose(() => change(card, swapSides)),
        )
      }
      ${card.started_at && !stage.roomClock && menuItem("Reset this table’s clock", stopClock)}
      ${night && menuItem("Wrong opponent, game or week", () => open("fix"))}
      ${night && menuItem("Tell the organizer, privately", () => open("complaint"))}
      ${!night && menuItem("Name the teams", () => open("names"))}
      ${
        !night &&
        card.lines.length > 0 &&
        menuItem(
          "Start a new game",
          thenClose(() => newGame(table)),
        )
      }
      <a class="menu-item" href="/guide/referee">Ask the referee</a>
      <a class="menu-item" href="/guide">How to play</a>
      ${!night && html`<a class="menu-item" href="/">Upcard’s home page</a>`}
    </div>
    ${rules.game_minutes && h(Check, { label: "Beep at five minutes and at time", checked: !muted, onChange: setSound })}`;
}
