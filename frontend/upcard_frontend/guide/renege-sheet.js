import { h, html } from "../client/html.js";
import { cardName, PlayingCard } from "../kit/playing-card.js";
import { Sheet } from "../kit/sheet.js";
import { renegePenalty } from "../league/house-rules.js";
import { following } from "../league/tricks.js";
import { useState } from "../vendor/hooks.js";
import { Deck } from "./deck.js";
import { Says } from "./says.js";
import { renegeVerdict } from "./verdicts.js";

const OTHER_CARDS_AT_MOST = 4;

/** @param {{trick: string[], trump: string, rules: import("../client/shapes.js").Rules, onClose: () => void}} props */
export function RenegeSheet({ trick, trump, rules, onClose }) {
  const [lead, ...answers] = trick;
  const followed = following(answers, lead, trump);
  const [card, setCard] = useState(answers.find((each) => !followed.includes(each)) ?? answers[0]);
  const [held, setHeld] = useState(/** @type {string[]} */ ([]));

  /** @param {string} answer */
  const pick = (answer) => {
    setCard(answer);
    if (answer !== card) setHeld([]);
  };

  function word() {
    if (!held.length && !followed.includes(card)) {
      return {
        headline: "What else did they hold?",
        reasons: [
          `The ${cardName(card)} did not follow suit. Tap their other cards; a last card is never a renege.`,
        ],
      };
    }
    const { renege, headline, reasons } = renegeVerdict(card, held, lead, trump);
    return { headline, reasons: renege ? [...reasons, renegePenalty(rules)] : reasons };
  }

  return h(
    Sheet,
    { title: "Was it a renege?", onClose },
    html`<div class="row questioned" role="group" aria-label="Which play?">
        <b class="grow" aria-hidden="true">Which play?</b>
        ${answers.map(
          (
            answer,
          ) => html`<button type="button" class="button" aria-pressed=${answer === card} onClick=${() => pick(answer)}>
            ${h(PlayingCard, { card: answer })}
          </button>`,
        )}
      </div>
      <div class="card baize renege">${h(Says, word())}</div>
      ${h(Deck, { label: "Their other cards", chosen: held, most: OTHER_CARDS_AT_MOST, gone: trick, onChange: setHeld })}`,
  );
}
