import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { drawsCards, entrantsPerTable } from "../../league/format.js";
import { ago } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { Deck } from "../night/deck.js";
import { PaperGameSheet } from "../night/paper-game.js";
import { RoundTabs, Seating } from "../night/tables.js";
import { confirmTonight } from "../questions.js";
import { showSheet } from "../sheets.js";
import { ByeSheet } from "./bye-sheet.js";
import { waitingTonight, withoutASeat } from "./outbox.js";
import { SavedResults } from "./saved-results.js";
import { Timer, timerFor } from "./timer.js";

/** @import { Night } from "../night/night.js" */

/** The night goes on when the Wi-Fi does not. One row of tabs picks the game for the timer, the tables and what is entered. @param {{night: Night}} props */
export function CarryOn({ night }) {
  const { live, week } = night;
  const saved = waitingTonight(night);
  const [picked, onPick] = useState(0);
  const reached = Math.max(
    week.current_round ?? 1,
    timerFor(night)?.round ?? 1,
    ...saved.map((card) => card.round),
  );
  const round = week.rounds[(picked || reached) - 1] ?? week.rounds[0];
  const byes = saved.filter(({ teams }) => teams.b === null);
  const hadBye = [...new Set([...week.had_bye, ...byes.map(({ teams }) => teams.a)])];
  const given = round.byes.length + byes.filter((card) => card.round === round.number).length;
  const mayGiveBye =
    !week.playoff && given < entrantsPerTable(week.rules) - 1 && withoutASeat(night, round).length > 0;

  /** @param {string} label @param {import("../../vendor/preact.js").FunctionComponent<Parameters<typeof ByeSheet>[0]>} sheet */
  function opens(label, sheet) {
    const onClick = async () =>
      (await confirmTonight(night)) && showSheet(sheet, { night, round: round.number });
    return html`<button type="button" class="button grow" onClick=${onClick}>${label}</button>`;
  }

  return html`<section class="stack tight" aria-label="Tables">
      ${h(RoundTabs, { week, picked: round, onPick })}
      ${h(Timer, { night, round })}
      ${h(Seating, { night, round })}
      <div class="row">${opens("Enter a final score", PaperGameSheet)}${mayGiveBye && opens("Enter the bye", ByeSheet)}</div>
    </section>
    ${h(SavedResults, { live })}
    <section class="card stack">
      <h2>${week.playoff ? "Carry on by the bracket" : `Carry on ${drawsCards(week.rules) ? "with real cards" : "by hand"}`}</h2>
      ${!week.playoff && h(Deck, { night, hadBye })}
      <p>The tables’ phones keep score with no network. Enter a result here only for a table with no phone.</p>
    </section>`;
}

/** @param {{live: import("../../client/live.js").Live}} props */
export function NoConnection({ live }) {
  const heardAt = live.heardAt.value;
  const age = html`<span aria-live="off">${heardAt ? ago(heardAt, tickingNow()) : "earlier"}</span>`;
  return h(
    Notice,
    { tone: "warn", title: "No connection" },
    html`Last heard ${age}. What is shown is from then, and catches up by itself.`,
  );
}
