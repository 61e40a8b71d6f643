import { html } from "../client/html.js";
import { drawsCards } from "../league/format.js";
import { fitted } from "./fitted.js";
import { panel, usePages } from "./paging.js";

/** @import { Round, Week } from "../client/shapes.js" */

const MOST_IN_A_COLUMN = 11;
const SEATS_A_PAGE = 3 * MOST_IN_A_COLUMN;
/** So few leave room for the standings beside them. */
export const FEW_SEATS = 2 * MOST_IN_A_COLUMN;
const TIME_TO_SIT_DOWN = 60_000;

/**
 * Where no cards tell people where to go, the list stays up until half of the tables are playing, or the clock has run a minute.
 * @param {Week} week @param {Round} round @param {number} now
 */
export function seatsAreOnShow(week, { drawn, games, clock }, now) {
  if (!drawn || drawsCards(week.rules)) return false;
  if (clock && now - Date.parse(clock.started_at) > TIME_TO_SIT_DOWN) return false;
  return games.filter((game) => game.status === "waiting").length > games.length / 2;
}

/** Everyone by name, with their table. @param {{seats: import("../league/seats.js").Seat[]}} props */
export function Seats({ seats }) {
  const { shown, size, marker } = usePages(seats, SEATS_A_PAGE);
  const columns = Math.max(2, Math.ceil(size / MOST_IN_A_COLUMN));
  const style = { "--columns": columns, "--rows": Math.max(4, Math.ceil(size / columns)) };
  const list = html`<ul class="board-seats" style=${style}>
    ${shown.map(
      ({ name, table, company }) => html`<li key=${name}>
        <b class="numeral"><span class="visually-hidden">Table </span>${table ?? "–"}</b>
        <span class="board-seat-name">${fitted(name)}</span> <span class="board-seat-company">${fitted(company)}</span>
      </li>`,
    )}
  </ul>`;
  return panel(seats.length > FEW_SEATS ? "wide" : "", "Find your table", marker, list);
}
