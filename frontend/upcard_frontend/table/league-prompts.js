// What a league's table is told about its pass, the draw and its other games.

import { isUnsent } from "../cards/card.js";
import { needsALook } from "../cards/sync.js";
import { margin } from "../league/figures.js";
import { opponentIn } from "../league/rounds.js";
import { isFinished, partnership } from "./night.js";
import { passes } from "./passes.js";
import { goTo } from "./position.js";
import { open } from "./sheets.js";

/** @import { Night, Prompt, Turn } from "./shapes.js" */

/** Something that is wrong, and what to do about it. @param {Night} night @param {Turn} turn @returns {Prompt | null} */
export function trouble(night, { card, drawn, round }) {
  if (passes.value[0]?.revoked) {
    const text = "This pass no longer works. Hands stay on this phone until it has a new one.";
    return { tone: "bad", text, action: { label: "New pass", run: () => open("pass") } };
  }
  if (!card) return null;
  const fix = { label: "Fix it", run: () => open("fix") };
  const other = drawn ? opponentIn(drawn, night.team) : round?.bye === night.team ? null : undefined;
  if (
    other !== undefined &&
    other !== opponentIn(card, night.team) &&
    (isUnsent(card) || !card.answer?.game)
  ) {
    const seat = other ? `playing ${partnership(night, other).name}` : "sitting out with the bye";
    return { tone: "bad", text: `The draw has you ${seat}.`, action: fix };
  }
  if (!needsALook(card)) return null;
  if (!isUnsent(card) && card.answer?.problem === "pairing_clash") {
    return { tone: "bad", text: card.answer.detail ?? "This game doesn’t fit the draw.", action: fix };
  }
  const text = isUnsent(card)
    ? "This game wasn’t accepted. It’s safe on this phone."
    : "The night has closed. The organizer has this card.";
  return { tone: "bad", text, action: { label: "See why", run: () => open("sync") } };
}

/** A word about the game before or after this one. @param {Night} night @param {Turn} turn @returns {Prompt | null} */
export function otherGames(night, { number, card, stage }) {
  const go = (/** @type {string} */ label, /** @type {number} */ round) => ({
    label,
    run: () => goTo({ week: night.number, round }),
  });
  const later = night.turns.findLast((turn) => turn.card);
  if (later && later.number > number && stage && stage.phase !== "over" && card?.lines.length) {
    return { text: "Your next game is ready.", action: go("Go to it", later.number) };
  }
  const disputed = night.turns.find((turn) => turn.number !== number && turn.stage?.disputed);
  if (disputed) {
    return {
      tone: "warn",
      text: `Two phones disagree about game ${disputed.number}.`,
      action: go("Compare", disputed.number),
    };
  }
  const left = night.turns.find((turn) => turn.number < number && turn.stage && !isFinished(turn));
  if (!left?.stage || card?.lines.length) return null;
  const state = left.card?.lines.length
    ? `stands unfinished at ${margin(left.stage.score)}`
    : "has no score yet";
  return { tone: "warn", text: `Game ${left.number} ${state}.`, action: go("Open it", left.number) };
}
