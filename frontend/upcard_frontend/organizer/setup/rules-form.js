import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { formatInWords } from "../../league/format-words.js";
import { USUAL_RULES } from "../../league/usual-rules.js";
import { useState } from "../../vendor/hooks.js";
import { controls } from "./rule-controls.js";
import { FORMAT, HOUSE_RULES, PRIZES, SCHEDULE, SMALL_PRINT } from "./rule-list.js";
import { SidePrizes } from "./side-prizes.js";

/** @import { Rules } from "../../client/shapes.js" */

/** @type {(keyof Rules)[]} */
const FORMAT_RULES = [
  "partners",
  "hands_per_game",
  "ties",
  "rank_by",
  "seating",
  "bye_scores_average",
  "best_weeks",
  "side_prizes",
  "house_notes",
];

/** @param {unknown} one @param {unknown} other */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * All the rules, with what this league does not use folded away.
 * @param {import("./rule-controls.js").Editing & {oneNight?: boolean}} props `oneNight` asks nothing about weeks
 */
export function RulesForm({ oneNight = false, ...editing }) {
  const { rules } = editing;
  // Only at first: it must not fold up under a person who is using it.
  const [formatShown] = useState(
    oneNight || FORMAT_RULES.some((key) => !alike(rules[key], USUAL_RULES[key])),
  );
  const schedule = SCHEDULE.filter(({ key }) => !oneNight || (key !== "regular_weeks" && key !== "playoffs"));
  const format = html`<div class="columns loose">${controls(FORMAT, editing)}</div>`;
  const sidePrizes = h(SidePrizes, editing);

  return html`<section class="stack">
      <h2>How you play</h2>
      <div class="card setup-basics">${controls(schedule, editing)}</div>
      ${formatShown && format}
      ${h(Notice, {}, formatInWords(rules))}
    </section>
    <section class="stack">
      <div><h2>Prizes</h2><p class="muted">Leave empty any that you do not give.</p></div>
      <div class="columns">${controls(PRIZES, editing)}</div>
      ${formatShown && sidePrizes}
    </section>
    <section class="stack">
      <h2>House rules</h2>
      <div class="columns loose">${controls(HOUSE_RULES, editing)}</div>
      ${fold("Less common rules", html`<div class="setup-basics">${controls(SMALL_PRINT, editing)}</div>`)}
      ${!formatShown && fold("Other ways to play", [format, sidePrizes])}
    </section>`;
}

/** @param {string} title @param {unknown} contents */
const fold = (title, contents) =>
  html`<details class="card setup-fold"><summary>${title}</summary><div class="stack loose">${contents}</div></details>`;
