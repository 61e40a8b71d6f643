import { change } from "../../cards/store.js";
import { html } from "../../client/html.js";
import { useState } from "../../vendor/hooks.js";
import { open } from "../phone/open-sheet.js";
import { dealsIn, playerAt } from "../phone/words.js";
import { focus } from "./hands.js";

/** @import { GameAtTable } from "../phone/shapes.js" */

/** Partners sit opposite. @param {string} seat */
const partner = (seat) => `${seat[0]}${1 - Number(seat[1])}`;

/** Two answers seat the whole table. @param {{table: GameAtTable}} props */
export function Dealer({ table }) {
  const [dealer, setDealer] = useState(/** @type {string | null} */ (null));
  const deals = dealsIn(table.card.lines);
  const typed = table.card.lines.length - deals;
  const seats = [0, 1].flatMap((player) => table.sides.map((side) => `${side}${player}`));

  /** @param {string} left */
  async function seat(left) {
    if (!dealer) return setDealer(left);
    const round = [dealer, left, partner(dealer), partner(left)];
    const order = round.map((_, deal) => round[(deal + 4 - (typed ? deals % 4 : 0)) % 4]);
    await change(table.card, (card) => ({ ...card, dealing: { order, typed } }));
    open(null);
  }

  const first = typed ? "Who deals next?" : deals ? "Who dealt first?" : "Who deals first?";
  return html`<h3 key=${dealer} tabindex="-1" ref=${focus}>${dealer ? `Who sits on ${playerAt(table, dealer)}’s left?` : first}</h3>
    <div class="pair seats">
      ${seats
        .filter((other) => other[0] !== dealer?.[0])
        .map(
          (other) =>
            html`<button class="button" onClick=${() => seat(other)}>${playerAt(table, other)}</button>`,
        )}
    </div>`;
}
