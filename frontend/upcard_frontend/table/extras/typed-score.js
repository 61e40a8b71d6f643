import { typeScore } from "../../cards/card.js";
import { change } from "../../cards/store.js";
import { stamp } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { margin } from "../../league/figures.js";
import { leader } from "../../league/score.js";
import { useState } from "../../vendor/hooks.js";
import { open } from "../sheets.js";

/** @import { Table } from "../shapes.js" */

const TWO_DIGITS = /^\s*\d{1,2}\s*$/;

/** A paper result, or the score from which to play on. @param {{table: Table, final: boolean}} props */
export function TypedScore({ table: { card, teams, sides, stage }, final }) {
  const shown = (/** @type {number} */ points) => (card.lines.length ? String(points) : "");
  const [typed, setTyped] = useState({ a: shown(stage.score.a), b: shown(stage.score.b) });
  const [tried, setTried] = useState(false);
  const score = { a: Number(typed.a), b: Number(typed.b) };
  const winner = leader(score);
  const isWhole = TWO_DIGITS.test(typed.a) && TWO_DIGITS.test(typed.b);
  const level = final && !winner && "A game never ends level. Play one more hand.";
  const problem = isWhole ? level : "Type each team’s points, from 0 to 99.";

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    setTried(true);
    if (problem) return;
    const at = stamp();
    await change(card, (latest) => typeScore(latest, score, final, at));
    open(null);
  }

  return html`<form class="stack" onSubmit=${save} novalidate>
    ${!final && html`<p class="muted">For forgotten hands, or to take over from another phone.</p>`}
    <div class="pair typed-score">
      ${sides.map((side, place) =>
        h(Field, {
          label: teams[side].name,
          value: typed[side],
          onInput: (text) => setTyped((before) => ({ ...before, [side]: text })),
          onFocus: (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select(),
          ...{ inputmode: "numeric", maxlength: 2, autocomplete: "off", autofocus: place === 0 },
        }),
      )}
    </div>
    ${
      tried && problem
        ? html`<p class="field-error" role="alert">${problem}</p>`
        : final &&
          html`<p class="centered" role="status">${isWhole && winner ? `${teams[winner].name} win ${margin(score)}` : "Copy it from the paper."}</p>`
    }
    <button class="button primary big">${final ? "Save the final score" : "Set the score"}</button>
  </form>`;
}
