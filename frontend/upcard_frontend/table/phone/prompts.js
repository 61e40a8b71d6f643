// What a game itself has to tell its table, between the score and the keys.

import { fullLength, leader, sameScore, scoreLines } from "../../league/score.js";
import { countdown } from "../../league/times.js";
import { open } from "./open-sheet.js";
import { confirmScore } from "./scoring.js";
import { bestKnownScore } from "./stage.js";
import { figures } from "./words.js";

/** @import { GameAtTable, Prompt } from "./shapes.js" */

/** @param {GameAtTable} table */
export const confirmation = (table) => ({
  label: `Confirm ${figures(table, table.stage.score)}`,
  run: () => confirmScore(table),
});

/** Why hands do not count, if some came after time. @param {GameAtTable} table */
export function lateHands(table) {
  const late = table.stage.tally.counted.filter((counts) => !counts).length;
  const untimed = scoreLines(table.card.lines, table.rules).score;
  if (!late || table.stage.deadline === null || sameScore(untimed, table.stage.tally.score)) return null;
  const which = late === 1 ? "1 hand came after time and doesn’t" : `${late} hands came after time and don’t`;
  return `${which} count. If time was added, it’s ${figures(table, untimed)}.`;
}

/** What happens now that time has been called. @param {GameAtTable} table @returns {Prompt | null} */
export function timePrompt(table) {
  const { card, stage, rules, teams } = table;
  const action = confirmation(table);
  if (stage.phase === "tiebreak" && card.lines.length) {
    const tied = fullLength(stage.tally, rules) ? "Tied" : "Time. Tied";
    return {
      tone: "warn",
      text: `${tied}: one more hand${rules.ties === "unscored_hand" ? ", for no points" : ""}.`,
    };
  }
  if (!card.lines.length) return null;
  if (stage.phase === "last-hand") {
    const within =
      rules.last_hand_seconds > 60 ? `, within ${countdown(rules.last_hand_seconds)} of time` : "";
    return {
      tone: "warn",
      text: `Time. Enter the hand you just finished${within}, if there is one.`,
      action,
    };
  }
  if (stage.phase !== "time-up") return null;
  const winner = leader(stage.score);
  const result = winner ? `${teams[winner].name} win` : "It’s a tie";
  return { tone: "warn", text: lateHands(table) ?? `Time. ${result}, if that’s every hand.`, action };
}

/** What to say of a league's game that has no hand on this phone. @param {GameAtTable} table @returns {Prompt | null} */
export function blankCardPrompt(table) {
  const { card, stage } = table;
  if (card.lines.length || stage.phase === "over" || card.keeper === "quick") return null;
  const score = bestKnownScore(table);
  if (score.a || score.b) {
    const text = `Another phone has this game at ${figures(table, score)}.`;
    return { tone: "warn", text, action: { label: "Set the score", run: () => open("score") } };
  }
  return {
    text: "Kept score on paper?",
    action: { label: "Type the final score", run: () => open("final") },
  };
}
