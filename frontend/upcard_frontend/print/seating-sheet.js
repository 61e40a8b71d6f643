import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Empty, Loading } from "../kit/states.js";
import { evenly } from "../league/evenly.js";
import { isUnfinished, roundHeading } from "../league/rounds.js";
import { seatsByName } from "../league/seats.js";
import { tonight } from "../league/tonight.js";
import { letterhead, papers } from "./paper.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

const SEATS_A_SHEET = 66;

/** Everyone by name, with their table, for each of tonight's games that is drawn and not yet over. @param {{live: Live, league: League}} props */
export function SeatingSheet({ live, league }) {
  const week = live.weekNumbered(tonight(league, tickingNow())).value;
  if (!week) return h(Loading, {});
  const rounds = week.rounds.filter(isUnfinished);
  if (!rounds.length)
    return h(Empty, { title: "Nobody is seated", message: "The sheet is ready as soon as a game is drawn." });

  const sheets = rounds.flatMap((round) =>
    evenly(seatsByName(league, round), SEATS_A_SHEET).map(
      (seats) => html`${letterhead(league.name, `${roundHeading(week, round.number)}: find your table`)}
        <ul class="paper-seats">
          ${seats.map(({ name, table, company }) => html`<li><b class="numeral">${table ?? "–"}</b> <span><b>${name}</b> ${company}</span></li>`)}
        </ul>`,
    ),
  );
  return papers("seating-sheet", sheets);
}
