import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { leagueLink } from "../links.js";
import { leagueOf } from "../reading.js";
import { sendChoice } from "../sending.js";
import { useWriting } from "../writing.js";

/** @import { Live } from "../../client/live.js" */
/** @import { Choice, Undecided } from "../../client/shapes.js" */

/** A prize that waits for the organizer's word. @param {{live: Live, notice: Undecided}} props */
export function UndecidedPrize({ live, notice }) {
  const { write, busy, problem } = useWriting(live);
  const cards = leagueLink(leagueOf(live).slug, notice.kind === "level" ? `week/${notice.week}` : "playoffs");

  /** @param {Choice} choice */
  function button(choice) {
    return html`<button type="button" class="button" disabled=${busy} onClick=${() => write(() => sendChoice(choice))}>${choice.label}</button>`;
  }

  return h(
    Notice,
    { tone: "warn" },
    html`<div class="stack tight">
      <p>${notice.message}</p>
      <div class="row">
        ${notice.choices.length ? notice.choices.map(button) : html`<a class="button" href=${cards}>Draw for high card</a>`}
      </div>
      ${problem}
    </div>`,
  );
}
