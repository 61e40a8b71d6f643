import { h, html } from "../../client/html.js";
import { recall, remember } from "../../client/remembered.js";
import { Check } from "../../kit/choices.js";
import { isSingleNight } from "../../league/format.js";
import { canEndAt, fullLength } from "../../league/score.js";
import { useState } from "../../vendor/hooks.js";
import { swapHands } from "../phone/corrections.js";
import { open } from "../phone/open-sheet.js";
import { newGame } from "../phone/quick.js";
import { confirmScore, enter, resetOwnClock } from "../phone/scoring.js";
import { figures } from "../phone/words.js";
import { menuItem } from "./menu-item.js";
import { NamedPad } from "./named-pad.js";
import { unusualResults } from "./unusual-results.js";

/** @import { Line } from "../../client/shapes.js" */
/** @import { GameAtTable, Night } from "../phone/shapes.js" */

/** @param {{table: GameAtTable, night?: Night}} props */
export function More({ table, night }) {
  const { card, stage, rules, game } = table;
  const [muted, setMuted] = useState(Boolean(recall("muted")));
  const isOn = stage.phase !== "over" && !card.done;
  const isOpenEnded = !rules.hands_per_game || stage.tally.hands === null;
  const canBeCalled = isOn && isOpenEnded && card.lines.length > 0 && canEndAt(stage.score, rules);
  const onTap = (/** @type {Line} */ deal) => enter(table, deal).then(() => open(null));
  /** @param {string} label @param {(table: GameAtTable) => Promise<unknown>} run */
  const action = (label, run) => menuItem(label, () => run(table).then(() => open(null)));
  /** @param {boolean} sounds */
  function setSound(sounds) {
    remember("muted", !sounds);
    setMuted(!sounds);
  }

  return html`${!game?.locked && !(stage.tally.endedBy && fullLength(stage.tally, rules)) && h(NamedPad, { table, results: unusualResults(rules), onTap })}
    <div class="menu">
      ${canBeCalled && action(`End the game at ${figures(table, stage.score)}`, confirmScore)}
      ${menuItem("Type the final score", () => open("final"))}
      ${menuItem("Set the score and play on", () => open("score"))}
      ${isOn && menuItem("Who deals?", () => open("dealer"))}
      ${card.lines.length > 0 && action("Swap the two teams’ hands", swapHands)}
      ${card.started_at && !stage.roomClock && action("Reset this table’s clock", resetOwnClock)}
      ${night && menuItem(isSingleNight(rules) ? "Wrong opponent or game" : "Wrong opponent, game or week", () => open("fix"))}
      ${night && menuItem("Tell the organizer, privately", () => open("complaint"))}
      ${!night && menuItem("Name the teams", () => open("names"))}
      ${!night && card.lines.length > 0 && action("Start a new game", newGame)}
      <a class="menu-item" href="/guide/referee">Ask the referee</a>
      <a class="menu-item" href="/guide">How to play</a>
      ${!night && html`<a class="menu-item" href="/">Upcard’s home page</a>`}
    </div>
    ${rules.game_minutes && h(Check, { label: "Beep at five minutes and at time", checked: !muted, onChange: setSound })}`;
}
