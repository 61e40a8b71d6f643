import { withdraw } from "../../cards/moves.js";
import { saveFinalScore } from "../../cards/results.js";
import { change, storeFailed } from "../../cards/store.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { Notice } from "../../kit/notice.js";
import { counted } from "../../league/figures.js";
import { scoreLines } from "../../league/score.js";
import { SIDES, sideName } from "../../league/sides.js";
import { nightName } from "../../league/tonight.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";
import { ScoreFields, typedAs, typedResult } from "../night/score-fields.js";
import { confirmScores } from "../questions.js";
import { leagueOf } from "../reading.js";
import { showSheet } from "../sheets.js";
import { outbox, waitingFor } from "./outbox.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { League } from "../../client/shapes.js" */

/** @param {League} league @param {Card} card */
function result(league, card) {
  const [a, b] = SIDES.map((side) => sideName(league, card, side));
  if (card.teams.b === null) return `${a} had the bye`;
  const { score } = scoreLines(card.lines, league.rules);
  return `${a} ${score.a}, ${b} ${score.b}`;
}

/** @param {{league: League, card: Card, onClose: () => void}} props */
function Correction({ league, card, onClose }) {
  const [typed, setTyped] = useState(typedAs(scoreLines(card.lines, league.rules).score));
  const { rules } = league;

  async function save() {
    const result = typedResult(typed, rules);
    if (!(result && (await confirmScores([result], rules)))) return false;
    return saveFinalScore(card, { ...result.score, winner: result.winner });
  }

  return h(
    FormSheet,
    { title: `Game ${card.round}: correct the score`, action: "Save on this device", save, onClose },
    h(ScoreFields, { league, rules, pairing: card, typed, onChange: setTyped, offline: true }),
    html`<p class="muted small">For the wrong names or game, delete it and enter it again.</p>`,
  );
}

/** The server may have had it and its answer been lost, so it is withdrawn there too. @param {League} league @param {Card} card */
async function remove(league, card) {
  const question = {
    title: "Delete this result?",
    message: result(league, card),
    action: "Delete",
    danger: true,
  };
  if (await confirm(question)) await change(card, withdraw);
}

/**
 * The results that the server has yet to take. Once it has, a clash among them comes to "needs you".
 * @param {{live: import("../../client/live.js").Live}} props
 */
export function SavedResults({ live }) {
  const league = leagueOf(live);
  const connected = live.connected.value;
  useEffect(() => {
    if (connected) outbox.sendNow();
  }, [connected]);
  const waiting = waitingFor(league.slug);
  if (!waiting.length) return null;

  /** @param {string} label @param {() => unknown} onClick */
  const button = (label, onClick) =>
    html`<button type="button" class="button small quiet" onClick=${onClick}>${label}</button>`;
  /** @param {Card} card */
  const row = (card) => html`<li key=${card.key} class="row saved-result">
    <span class="grow">
      <small class="muted">${nightName(league, { number: card.week, playoff: false })}, game ${card.round}</small><br />${result(league, card)}
      ${card.refused && html`<span class="field-error"><br />Needs a look. ${card.refused.message}</span>`}
    </span>
    ${card.refused && button("Send again", () => outbox.sendAgain([card]))}
    ${card.teams.b !== null && button("Correct", () => showSheet(Correction, { league, card }))}
    ${button("Delete", () => remove(league, card))}
  </li>`;

  return html`<section class="card" aria-label="Saved on this device">
    <h2>Saved on this device</h2>
    <p class="muted small">${counted(waiting.length, "result")} will be sent as soon as Upcard can be reached.</p>
    ${storeFailed.value && h(Notice, { tone: "bad" }, "This browser can’t store anything. Keep this page open until they are sent, and note them on paper.")}
    <ul class="list">${waiting.map(row)}</ul>
  </section>`;
}
