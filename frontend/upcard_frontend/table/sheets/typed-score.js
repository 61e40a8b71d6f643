import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { leader } from "../../league/score.js";
import { useState } from "../../vendor/hooks.js";
import { effect, signal } from "../../vendor/signals.js";
import { setScore } from "../phone/corrections.js";
import { sheet } from "../phone/open-sheet.js";
import { figures } from "../phone/words.js";

/** @import { Table } from "../phone/shapes.js" */

const TWO_DIGITS = /^\s*\d{1,2}\s*$/;

/** What has been typed. It outlives the form, which gives way to a question, until the sheet is closed. */
const draft = signal(/** @type {{a: string, b: string} | null} */ (null));
effect(() => {
  if (!sheet.value) draft.value = null;
});

/** A paper result, or the score from which to play on. @param {{table: Table, final: boolean}} props */
export function TypedScore({ table, final }) {
  const { card, teams, sides, stage } = table;
  const shown = (/** @type {number} */ points) => (card.lines.length ? String(points) : "");
  const [opening] = useState({ a: shown(stage.score.a), b: shown(stage.score.b) });
  const typed = draft.value ?? opening;
  const [tried, setTried] = useState(false);
  const score = { a: Number(typed.a), b: Number(typed.b) };
  const winner = leader(score);
  const isWhole = TWO_DIGITS.test(typed.a) && TWO_DIGITS.test(typed.b);
  const tied = final && !winner && "A game never ends tied. Play one more hand.";
  const problem = isWhole ? tied : "Type each team’s points, from 0 to 99.";

  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    setTried(true);
    if (!problem) setScore(table, score, final);
  }

  return html`<form class="stack" onSubmit=${save} novalidate>
    ${!final && html`<p class="muted">For forgotten hands, or to take over from another phone.</p>`}
    <div class="pair typed-score">
      ${sides.map((side, place) =>
        h(Field, {
          label: teams[side].name,
          value: typed[side],
          onInput: (text) => (draft.value = { ...(draft.value ?? opening), [side]: text }),
          onFocus: (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select(),
          ...{ inputmode: "numeric", maxlength: 2, autocomplete: "off", autofocus: place === 0 },
        }),
      )}
    </div>
    ${
      tried && problem
        ? html`<p class="field-error" role="alert">${problem}</p>`
        : final &&
          html`<p class="centered" role="status">${isWhole && winner ? `${teams[winner].name} win, ${figures(table, score)}` : "Copy it from the paper."}</p>`
    }
    <button class="button primary big">${final ? "Save the final score" : "Set the score"}</button>
  </form>`;
}
