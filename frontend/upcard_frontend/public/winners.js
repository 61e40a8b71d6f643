import { leaguePath } from "../client/api.js";
import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { awaiting, Empty } from "../kit/states.js";
import { record } from "../league/figures.js";
import { playersUnder } from "../league/teams.js";
import { dayName } from "../league/times.js";
import { SidePrizes, teamLink } from "./honor.js";
import { Titles } from "./season.js";

/** @param {import("./shapes.js").PageProps} props */
export function WinnersPage({ live, league }) {
  const { answer: season, error } = useSeason(league);
  if (!season) return awaiting(error);
  if (!season.weekly_winners.length) {
    return h(Empty, {
      title: "No winners yet",
      message: "Each week’s winner goes up here when the night is closed.",
    });
  }
  return html`
    <h2>Weekly winners</h2>
    ${season.finished && h(Titles, { live, league, season })}
    <ol class="card list winners">
      ${[...season.weekly_winners].reverse().map(
        ({ week, date, winner, row, players, side_prizes }) => html`<li key=${week}>
          <a class="winners-week" href="/l/${league.slug}/weeks/${week}"><small>Week</small> <b class="numeral">${week}</b></a>
          <div class="grow stack tight">
            <h3>${winner ? teamLink(league, winner.team) : "No winner yet"}</h3>
            <p class="muted small">${[dayName(date), playersUnder(row?.name ?? "", players), row && record(row)].filter(Boolean).join(" · ")}</p>
            <p>${winner?.reason}</p>
            ${h(SidePrizes, { league, week: { side_prizes } })}
          </div>
        </li>`,
      )}
    </ol>
    <div class="row">
      <a class="button" href="${leaguePath(league.slug)}/weekly-winners.csv" download>Download as a spreadsheet</a>
      <a class="button" href="/print/${league.slug}/bar">Print for the bar</a>
    </div>`;
}
