import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { Empty } from "../../kit/states.js";
import { onSide } from "../../league/sides.js";
import { timeOfDay } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { correctLine } from "../phone/corrections.js";
import { whoWentAlone } from "../phone/loners.js";
import { open } from "../phone/open-sheet.js";
import { describe, figures, handNumber, USUAL_RESULTS } from "../phone/words.js";
import { NamedPad } from "./named-pad.js";
import { unusualResults } from "./unusual-results.js";

/** @import { Line } from "../../client/shapes.js" */
/** @import { GameAtTable } from "../phone/shapes.js" */

/** Every line of the scorecard, any of which can be changed or removed. @param {{table: GameAtTable}} props */
export function Hands({ table }) {
  const { card, stage, game } = table;
  const [picked, setPicked] = useState(/** @type {Line | null} */ (null));
  if (picked) return h(Correction, { table, line: picked, onDone: () => setPicked(null) });
  if (!card.lines.length) return h(Empty, { title: "No hands on this phone" });

  const tieBreak = stage.tally.tieBrokenFor ? stage.tally.counted.lastIndexOf(true) : -1;

  /** @param {Line} line @param {number} place */
  function row(line, place) {
    const isLate = stage.deadline !== null && Date.parse(line.at) > stage.deadline;
    const why = isLate ? `entered at ${timeOfDay(line.at)}, after time` : "the game was already over";
    const alone =
      line.kind === "hand" &&
      line.alone_by &&
      table.teams[line.maker].players[onSide(card, line.maker).indexOf(line.alone_by)];
    return html`<li>
      <button class="menu-item hand" onClick=${() => setPicked(line)}>
        <span class="muted">${handNumber(table, card.lines.slice(0, place + 1))}</span>
        <span class="grow">
          ${describe(table, line)}
          ${place === tieBreak && html` <small class="muted">Breaks the tie, for no points</small>`}
          ${alone && html` <small class="muted">${alone} went alone</small>`}
          ${!stage.tally.counted[place] && html` <small class="field-error">Not counted: ${why}</small>`}
        </span>
        <span class="numeral">${figures(table, stage.tally.path[place])}</span>
      </button>
    </li>`;
  }

  return html`<p class="muted small">Tap a hand to change or remove it.</p>
    ${game?.locked && h(Notice, { tone: "warn" }, "This result is fixed. A change here goes to the organizer, who decides.")}
    <ol class="menu">${card.lines.map(row)}</ol>
    <button class="button" onClick=${() => open("score")}>Forgot a hand? Set the score</button>`;
}

/** @param {{table: GameAtTable, line: Line, onDone: () => void}} props */
function Correction({ table, line, onDone }) {
  const replace = (/** @type {Line | null} */ deal) => correctLine(table, line, deal).then(onDone);
  const results = [...USUAL_RESULTS, ...unusualResults(table.rules)];
  const isDeal = line.kind !== "score";
  const isLoner = table.card.partners && line.kind === "hand" && line.alone && line.result === "march";
  const makers = isLoner ? whoWentAlone(table, line) : [];
  return html`<p tabindex="-1" ref=${focus}><strong>${describe(table, line)}.</strong> ${isDeal && "Change it to:"}</p>
    ${isDeal && h(NamedPad, { table, results, onTap: replace })}
    <div class="pair">
      ${makers.map(
        ({ label, run }) =>
          html`<button class="button" onClick=${async () => {
            await run();
            onDone();
          }}>${label} went alone</button>`,
      )}
      <button class="button" onClick=${onDone}>Leave it</button>
      <button class="button danger" onClick=${() => replace(null)}>Remove it</button>
    </div>`;
}

/** The button that was pressed has gone, and a keyboard needs somewhere to start. @param {HTMLElement | null} element */
export const focus = (element) => element?.focus();
