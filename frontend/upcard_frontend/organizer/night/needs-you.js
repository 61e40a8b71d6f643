import { h, html } from "../../client/html.js";
import { sendChoice } from "../sending.js";
import { showSheet } from "../sheets.js";
import { useWriting } from "../writing.js";
import { Dispute } from "./dispute.js";
import { GameSheet } from "./game-sheet.js";
import { HighCard } from "./high-card.js";
import { PaperGameSheet } from "./paper-game.js";

/** @import { Choice, Notice } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** @param {{night: Night, notice: Notice}} props */
function Question({ night, notice }) {
  const { live, week, path } = night;
  const { write, busy, problem } = useWriting(live);
  const { kind, message, round } = notice;
  const game = week.rounds.flatMap(({ games }) => games).find(({ id }) => id === notice.game);

  if (kind === "level") {
    return html`<p>${message}</p>${h(HighCard, { live, path, teams: week.level, draws: week.card_draws })}`;
  }

  /** @param {Choice} each */
  function choice(each) {
    return html`<button type="button" key=${each.label} class="button" disabled=${busy} onClick=${() => write(() => sendChoice(each))}>${each.label}</button>`;
  }
  /** @param {string} label @param {() => void} open */
  const more = (label, open) =>
    html`<button type="button" class="button quiet" onClick=${open}>${label}</button>`;
  const isDispute = game && kind === "disputed";
  const mayHavePlayed = round && (kind === "unaccounted" || kind === "silent_round") && !week.playoff;
  const team = notice.teams[0];

  return html`<p>${message}</p>
    ${isDispute && h(Dispute, { night, game })}
    <div class="row">
      ${!isDispute && notice.choices.map(choice)}
      ${game && more("Open the game", () => showSheet(GameSheet, { night, id: game.id }))}
      ${mayHavePlayed && more(team ? "Enter their score" : "Enter a score", () => showSheet(PaperGameSheet, { night, round, team }))}
    </div>
    ${problem}`;
}

/** What only a person can settle. Normally nothing. @param {{night: Night, title: string, notices: Notice[]}} props */
export function Notices({ night, title, notices }) {
  return html`<section class="card needs-you" aria-label=${title} hidden=${!notices.length}>
    <h2>${title}</h2>
    <ul class="list">
      ${notices.map((notice) => html`<li key=${notice.key} class="stack tight">${h(Question, { night, notice })}</li>`)}
    </ul>
  </section>`;
}
