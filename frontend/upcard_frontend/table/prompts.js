// The one thing that the table most needs to be told, between the score and the keys.

import { write } from "../cards/card.js";
import { change } from "../cards/store.js";
import { html } from "../client/html.js";
import { margin } from "../league/figures.js";
import { leader, sameScore, scoreLines } from "../league/score.js";
import { countdown } from "../league/times.js";
import { open } from "./sheets.js";
import { figures } from "./words.js";

/** @import { Prompt, Table } from "./shapes.js" */

/** @param {{prompt: Prompt | null | undefined}} props */
export function PromptLine({ prompt }) {
  return html`<div role="status">
    ${
      prompt &&
      html`<div class="prompt ${prompt.tone ?? ""}">
        <p>${prompt.text}</p>
        ${prompt.action && html`<button class="button" onClick=${prompt.action.run}>${prompt.action.label}</button>`}
      </div>`
    }
  </div>`;
}

/** The score that was on the screen is final, unless a hand has come in since. @param {Table} table */
export const confirmScore = ({ card, rules }) =>
  change(card, (latest) =>
    sameScore(scoreLines(latest.lines, rules).score, scoreLines(card.lines, rules).score)
      ? write(latest, { done: true })
      : latest,
  );

/** Why hands do not count, if some came after time. @param {Table} table */
export function lateHands(table) {
  const late = table.stage.tally.counted.filter((counts) => !counts).length;
  const untimed = scoreLines(table.card.lines, table.rules).score;
  if (!late || table.stage.deadline === null || sameScore(untimed, table.stage.tally.score)) return null;
  const which = late === 1 ? "1 hand came after time and doesn’t" : `${late} hands came after time and don’t`;
  return `${which} count. If time was added, it’s ${figures(table, untimed)}.`;
}

/** What happens now that time has been called. @param {Table} table @returns {Prompt | null} */
export function timePrompt(table) {
  const { card, stage, rules, teams } = table;
  const ahead = teams[leader(stage.score) ?? "a"].name;
  const action = { label: `Confirm ${margin(stage.score)}`, run: () => confirmScore(table) };
  const late = lateHands(table);
  if (stage.phase === "tiebreak" && card.lines.length)
    return { tone: "warn", text: "Time. Tied: one more hand." };
  if (stage.phase === "last-hand") {
    const minutes =
      rules.last_hand_seconds > 60 ? `, within ${countdown(rules.last_hand_seconds)} of time` : "";
    return {
      tone: "warn",
      text: `Time. Enter the hand you just finished${minutes}, if there is one.`,
      action,
    };
  }
  if (stage.phase !== "time-up") return null;
  return { tone: "warn", text: late ?? `Time. ${ahead} win, if that’s every hand.`, action };
}

/** @param {Table} table @returns {Prompt | null} */
export function paperPrompt({ card, stage }) {
  if (card.lines.length || stage.phase === "over" || card.keeper === "quick") return null;
  return {
    text: "Kept score on paper?",
    action: { label: "Type the final score", run: () => open("final") },
  };
}
