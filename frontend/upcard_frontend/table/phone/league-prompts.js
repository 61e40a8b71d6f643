// What a league's table is told about its pass, the draw and its other games.

import { isUnsent } from "../../cards/card.js";
import { change } from "../../cards/store.js";
import { needsALook } from "../../cards/sync.js";
import { drawsCards } from "../../league/format.js";
import { opponentsOf, pairingKey } from "../../league/sides.js";
import { whoWentAlone } from "./loners.js";
import { hasScore, isFinished, partnership, tableAt, unnamedLoner } from "./night.js";
import { open } from "./open-sheet.js";
import { passes, passTurnedAway } from "./passes.js";
import { goTo } from "./position.js";
import { changedResult } from "./results-shown.js";
import { company, seatInWords, whereNext } from "./seats.js";
import { bestKnownScore } from "./stage.js";
import { figures, turnName } from "./words.js";

/** @import { Night, Prompt, Turn } from "./shapes.js" */

/** What outranks the clock's own prompts. @param {Night} night @param {Turn} turn */
export const urgentPrompt = (night, turn) =>
  passTrouble() ?? changedResult(night) ?? cardTrouble(night, turn) ?? changedUnderTable(night, turn);

/** @returns {Prompt | null} */
function passTrouble() {
  if (passes.value[0]?.revoked) {
    const text = "This pass no longer works. Hands stay on this phone until it has a new one.";
    return { tone: "bad", text, action: { label: "New pass", run: () => open("pass") } };
  }
  if (!passTurnedAway.value) return null;
  const text = "That pass is an old one. This phone is keeping the one it had.";
  return { text, action: { label: "OK", run: () => (passTurnedAway.value = false) } };
}

/** @param {Night} night @param {Turn} turn @returns {Prompt | null} */
function cardTrouble(night, { card, seat }) {
  if (!card) return null;
  const fix = { label: "Fix it", run: () => open("fix") };
  if (seat && pairingKey(seat) !== pairingKey(card) && (isUnsent(card) || !card.answer?.game)) {
    const where = seat.teams.b ? `playing ${company(night, seat)}` : "sitting out with the bye";
    return { tone: "bad", text: `The draw has you ${where}.`, action: fix };
  }
  if (!needsALook(card)) return null;
  if (!isUnsent(card) && card.answer?.problem === "pairing_clash") {
    return { tone: "bad", text: card.answer.detail ?? "This game doesn’t fit the draw.", action: fix };
  }
  const text = isUnsent(card)
    ? "This game wasn’t accepted. It’s safe on this phone."
    : "The night has closed. The organizer has this scorecard.";
  return { tone: "bad", text, action: { label: "See why", run: () => open("sync") } };
}

/** Why the game on the screen is not the one that the table was playing. @param {Night} night @param {Turn} turn @returns {Prompt | null} */
function changedUnderTable(night, turn) {
  const { card, setAside, number } = turn;
  if (card?.movedHere) {
    const run = () => change(card, (latest) => ({ ...latest, movedHere: false }));
    const text = `Another phone moved your game here, to ${turnName(night, number)}.`;
    return { tone: "warn", text, action: { label: "OK", run } };
  }
  if (!setAside || hasScore(turn)) return null;
  const old = partnership(night, opponentsOf(setAside, night.team)).name;
  const onward = card ? " This one starts at 0–0." : "";
  return {
    tone: "warn",
    text: `An earlier result was corrected, so your game with ${old} doesn’t count.${onward}`,
  };
}

/** For a game that is over. Those who draw cards find their next table by them. @param {Night} night @param {Turn} turn */
export const nextSeat = (night, turn) => (drawsCards(night.rules) ? "" : whereNext(night, turn));

/** What gives way to the clock's own prompts. @param {Night} night @param {Turn} turn @returns {Prompt | null} */
export function asidePrompt(night, turn) {
  const table = tableAt(night, turn);
  const loner = table && !table.game?.locked && unnamedLoner(table.card);
  if (loner) return { text: "Who went alone?", choices: whoWentAlone(table, loner) };
  const isFindingSeat = table && !hasScore(turn) && !isFinished(turn) && !drawsCards(night.rules);
  return isFindingSeat ? { tone: "warn", text: seatInWords(night, turn) } : otherGames(night, turn);
}

/** A word about the games before and after this one. @param {Night} night @param {Turn} turn @returns {Prompt | null} */
function otherGames(night, { number, card, stage }) {
  const go = (/** @type {string} */ label, /** @type {number} */ round) => ({
    label,
    run: () => goTo({ week: night.number, round }),
  });
  const later = night.turns.filter((turn) => turn.card).pop();
  if (later && later.number > number && stage && stage.phase !== "over" && card?.lines.length) {
    return { text: "Your next game is ready.", action: go("Go to it", later.number) };
  }
  const disputed = night.turns.find((turn) => turn.number !== number && turn.stage?.disputed);
  if (disputed) {
    const text = `Two phones disagree about ${turnName(night, disputed.number)}.`;
    return { tone: "warn", text, action: go("Compare", disputed.number) };
  }
  const left = night.turns.find((turn) => turn.number < number && turn.stage && !isFinished(turn));
  const table = left && tableAt(night, left);
  if (!table || card?.lines.length) return null;
  const state = hasScore(left)
    ? `stands unfinished at ${figures(table, bestKnownScore(table))}`
    : "has no score yet";
  return {
    tone: "warn",
    text: `${turnName(night, left.number)} ${state}.`,
    action: go("Open it", left.number),
  };
}
