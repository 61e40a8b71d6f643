import { h, html } from "../../client/html.js";
import { Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { canEndAt, leader } from "../../league/score.js";
import { useState } from "../../vendor/hooks.js";
import { effect, signal } from "../../vendor/signals.js";
import { setScore } from "../phone/corrections.js";
import { sheet } from "../phone/open-sheet.js";
import { figures } from "../phone/words.js";

/** @import { Side } from "../../client/shapes.js" */
/** @import { GameAtTable } from "../phone/shapes.js" */
/** @typedef {{a: string, b: string, hands: string, winner?: Side}} Draft */

const TWO_DIGITS = /^\s*\d{1,2}\s*$/;

/** What has been typed. It outlives the form, which gives way to a question, until the sheet is closed. */
const draft = signal(/** @type {Draft | null} */ (null));
effect(() => {
  if (!sheet.value) draft.value = null;
});

/** A paper result, or the score from which to play on. @param {{table: GameAtTable, final: boolean}} props */
export function TypedScore({ table, final }) {
  const { card, teams, sides, stage, rules } = table;
  const shown = (/** @type {number | null} */ count) => (card.lines.length ? String(count ?? "") : "");
  /** @type {Draft} */
  const opening = useState({
    a: shown(stage.score.a),
    b: shown(stage.score.b),
    hands: shown(stage.tally.hands),
  })[0];
  const typed = draft.value ?? opening;
  const type = (/** @type {Partial<Draft>} */ change) =>
    (draft.value = { ...(draft.value ?? opening), ...change });
  const [tried, setTried] = useState(false);

  const score = { a: Number(typed.a), b: Number(typed.b) };
  const isWhole = TWO_DIGITS.test(typed.a) && TWO_DIGITS.test(typed.b);
  const asksHands = !final && Boolean(rules.hands_per_game);
  const asksWinner = final && isWhole && !leader(score) && rules.ties === "unscored_hand";
  const winner = asksWinner ? typed.winner : leader(score);

  function problem() {
    if (!isWhole) return "Type each team’s points, from 0 to 99.";
    if (asksHands && !TWO_DIGITS.test(typed.hands)) return "Type how many hands have been played.";
    if (asksWinner) return winner ? "" : "Say who won the tie-break hand.";
    return final && !canEndAt(score, rules) ? "A game never ends tied. Play one more hand." : "";
  }

  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    setTried(true);
    const hands = asksHands ? Number(typed.hands) : (rules.hands_per_game ?? undefined);
    if (!problem())
      setScore(table, { ...score, hands, winner: asksWinner ? typed.winner : undefined }, final);
  }

  const digits = {
    ...{ inputmode: "numeric", maxlength: 2, autocomplete: "off" },
    onFocus: (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select(),
  };
  const result = `${winner ? `${teams[winner].name} win` : "Tied"}, ${figures(table, score)}`;
  const options = sides.map((side) => ({ value: side, label: teams[side].name }));
  return html`<form class="stack" onSubmit=${save} novalidate>
    ${!final && html`<p class="muted">For forgotten hands, or to take over from another phone.</p>`}
    <div class="pair typed-score">
      ${sides.map((side, place) =>
        h(Field, {
          label: teams[side].name,
          value: typed[side],
          onInput: (text) => type({ [side]: text }),
          autofocus: place === 0,
          ...digits,
        }),
      )}
    </div>
    ${asksHands && h(Field, { label: "Hands played", value: typed.hands, onInput: (hands) => type({ hands }), ...digits })}
    ${asksWinner && h(Choices, { legend: "Who won the tie-break hand?", options, value: winner, onChange: (side) => type({ winner: side }) })}
    ${
      tried && problem()
        ? html`<p class="field-error" role="alert">${problem()}</p>`
        : final && html`<p class="centered" role="status">${isWhole ? result : "Copy it from the paper."}</p>`
    }
    <button class="button primary big">${final ? "Save the final score" : "Set the score"}</button>
  </form>`;
}
