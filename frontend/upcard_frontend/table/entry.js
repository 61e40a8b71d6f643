// Entering and undoing a hand.

import { addDeal, correct, write } from "../cards/card.js";
import { change } from "../cards/store.js";
import { stamp } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { signal } from "../vendor/signals.js";
import { actionButton, FaceCard } from "./game-over.js";
import { describe, lastLine } from "./words.js";

/** @import { Stamp } from "../client/clock.js" */
/** @import { Line } from "../client/shapes.js" */
/** @import { Table } from "./shapes.js" */

/** A tap that may be a hand which another phone has already entered. */
export const queried = signal(/** @type {{key: string, deal: Line, at: Stamp} | null} */ (null));

/** @param {Table} table @param {Line} deal */
export async function enter({ card }, deal) {
  const at = stamp();
  const after = await change(card, (latest) => (latest.overtaken ? latest : addDeal(latest, deal, at)));
  if (after.overtaken) queried.value = { key: card.key, deal, at };
}

/** Takes back the last thing done: calling the game finished, or else the last line. @param {Table} table */
export function undo({ card, stage }) {
  const last = card.lines[card.lines.length - 1];
  const onlyDone = card.done && !stage.tally.endedBy && last.kind !== "score";
  return change(card, (latest) => (onlyDone ? write(latest, { done: false }) : correct(latest, last, null)));
}

/** @param {{table: Table, deal: Line, at: Stamp}} props */
export function SameHand({ table, deal, at }) {
  /** @param {import("../cards/store.js").Edit} edit */
  const answer = (edit) => async () => {
    await change(table.card, edit);
    queried.value = null;
  };
  const same = answer((card) => ({ ...card, overtaken: false }));
  const another = answer((card) => addDeal(card, deal, at));
  return h(
    FaceCard,
    { label: "Is this a new hand?" },
    html`<div role="alert">
        <p class="eyebrow">Another phone entered</p>
        <p><strong>${lastLine(table)}</strong></p>
        <p class="small">You tapped ${describe(table, deal)}.</p>
      </div>
      ${actionButton({ label: "Same hand: it’s counted", run: same }, "big")}
      ${actionButton({ label: "New hand: add it", run: another }, "big")}`,
  );
}
