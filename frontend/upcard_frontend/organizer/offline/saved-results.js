import { isUnsent } from "../../cards/card.js";
import { storeFailed } from "../../cards/store.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { counted } from "../../league/figures.js";
import { scoreLines } from "../../league/score.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { namesIn } from "../night/night.js";
import { outbox, savedFor } from "./outbox.js";
import { ResultSheet } from "./result-sheet.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { League } from "../../client/shapes.js" */

/** @param {League} league @param {Card} card */
function result(league, { teams, lines }) {
  const name = namesIn(league);
  if (teams.b === null) return `${name(teams.a)} had the bye`;
  const { score } = scoreLines(lines, league.rules);
  return `${name(teams.a)} ${score.a}, ${name(teams.b)} ${score.b}`;
}

/**
 * The results that the server has yet to take. Once it has, a clash among them comes to "needs you".
 * @param {{live: import("../../client/live.js").Live, league: League}} props
 */
export function SavedResults({ live, league }) {
  const [correcting, correct] = useState(/** @type {Card | null} */ (null));
  const connected = live.connected.value;
  useEffect(() => {
    if (connected) outbox.sendNow();
  }, [connected]);
  const waiting = savedFor(league.slug).filter(isUnsent);
  if (!waiting.length) return null;

  /** @param {Card} card */
  const row = (card) => html`<li key=${card.key} class="row">
    <span class="grow">
      <small class="muted">Week ${card.week}, game ${card.round}</small><br />${result(league, card)}
      ${card.refused && html`<span class="field-error"><br />Needs a look. ${card.refused.message}</span>`}
    </span>
    ${card.refused && html`<button type="button" class="button small" onClick=${() => outbox.sendAgain([card])}>Send again</button>`}
    <button type="button" class="button small quiet" onClick=${() => correct(card)}>Correct</button>
  </li>`;

  /** @param {Card} card */
  const sheet = (card) =>
    h(ResultSheet, {
      league,
      week: card.week,
      round: card.round,
      bye: card.teams.b === null,
      card,
      onClose: () => correct(null),
    });

  return html`<section class="card" aria-label="Saved on this device">
    <h2>Saved on this device</h2>
    <p class="muted small">${counted(waiting.length, "result")} will be sent as soon as Upcard can be reached.</p>
    ${storeFailed.value && h(Notice, { tone: "bad" }, "This browser can’t store anything. Keep this page open until they are sent, and note them on paper.")}
    <ul class="list">${waiting.map(row)}</ul>
    ${correcting && sheet(correcting)}
  </section>`;
}
