import { html } from "../client/html.js";
import { isFinished, tableAt } from "./phone/night.js";
import { goTo } from "./phone/position.js";
import { company } from "./phone/seats.js";
import { figures, turnHeading } from "./phone/words.js";

/** @import { Night, Turn } from "./phone/shapes.js" */

/** "Won 10–7" @param {Night} night @param {Turn} turn */
function outcome(night, turn) {
  if (!turn.card) return "";
  if (turn.card.answer?.problem || turn.card.refused) return "Not counted yet";
  const table = tableAt(night, turn);
  if (!table) return "A win";
  const score = figures(table, table.stage.score);
  if (table.stage.disputed) return `Disputed ${score}`;
  if (!isFinished(turn)) return score;
  if (table.stage.tie) return `Tied ${score}`;
  return `${table.stage.winner === table.sides[0] ? "Won" : "Lost"} ${score}`;
}

/** The team's games tonight, any of which can be opened. @param {{night: Night, turn?: Turn}} props */
export function OurGames({ night, turn: shown }) {
  // Once the night is over, no game is still to come.
  const turns = night.turns.filter(({ card }) => night.open || card);
  if (!turns.length) return null;
  return html`<ol class="menu">
    ${turns.map((turn) => {
      const { card } = turn;
      const against = card?.teams.b ? `${card.partners ? "" : "vs. "}${company(night, card)}` : "The bye";
      return html`<li>
        <button class="menu-item hand" aria-current=${turn.number === shown?.number} onClick=${() => goTo({ week: night.number, round: turn.number })}>
          <span class="grow">
            <small class="muted">${turnHeading(night, turn.number)}</small> ${card ? against : "No game yet"}
          </span>
          <strong>${outcome(night, turn)}</strong>
        </button>
      </li>`;
    })}
  </ol>`;
}
