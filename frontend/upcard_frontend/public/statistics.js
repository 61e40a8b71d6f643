import { leaguePath } from "../client/api.js";
import { h, html } from "../client/html.js";
import { useReading } from "../client/reading.js";
import { PlayingCard } from "../kit/playing-card.js";
import { awaiting, Empty } from "../kit/states.js";
import { counted } from "../league/figures.js";
import { entrantWords } from "../league/format.js";
import { useState } from "../vendor/hooks.js";
import { teamLink } from "./honor.js";

/** @import { Award, League, TeamFigures } from "../client/shapes.js" */

/** @type {Record<string, string>} */
const AWARD_CARDS = { calls: "AS", euchres: "KC", marches: "AH", loners: "JD", comeback: "9H" };

/** @type {{key: Exclude<keyof TeamFigures, "team" | "name">, heading: string}[]} */
const COLUMNS = [
  { key: "calls_made", heading: "Calls made" },
  { key: "euchres", heading: "Euchres" },
  { key: "marches", heading: "Marches" },
  { key: "loners", heading: "Loners" },
  { key: "comeback", heading: "Comeback" },
  { key: "games", heading: "Games" },
];

/** @param {import("./shapes.js").PageProps} props */
export function StatisticsPage({ live, league }) {
  const { answer, error } = useReading(`${leaguePath(league.slug)}/statistics`, {
    revision: live.results.value,
  });
  if (!answer) return awaiting(error);
  const leftOut = answer.games_left_out ? ` (${counted(answer.games_left_out, "game")} so far)` : "";
  const typed = `A game whose score was typed in, wholly or in part, is left out${leftOut}.`;
  if (!answer.games_counted) {
    return h(Empty, {
      title: "No hands to count yet",
      message: `These come from finished games that were scored hand by hand. ${typed}`,
    });
  }
  return html`
    <div class="stack tight">
      <h2>Statistics and awards</h2>
      <p class="muted">From ${counted(answer.games_counted, league.rules.playoffs ? "regular-season game" : "game")} scored hand by hand. ${typed}</p>
    </div>
    <ul class="tiles awards">${answer.awards.map((/** @type {Award} */ won) => award(league, won))}</ul>
    ${h(FiguresTable, { league, teams: answer.teams })}`;
}

/** @param {League} league @param {Award} award */
const award = (league, { key, title, teams, feat }) => html`<li key=${key} class="card baize award">
  <span aria-hidden="true">${h(PlayingCard, { card: AWARD_CARDS[key] ?? "joker" })}</span>
  <div class="grow">
    <h3 class="eyebrow">${title}</h3>
    ${teams.map((team) => html`<p class="display">${teamLink(league, team)}</p>`)}
    <p class="muted">${feat}</p>
  </div>
</li>`;

/** @param {{league: League, teams: TeamFigures[]}} props */
function FiguresTable({ league, teams }) {
  const { one, One } = entrantWords(league.rules);
  const [order, setOrder] = useState(COLUMNS[0].key);
  return html`<section class="card stack tight">
    <h3>${One} by ${one}</h3>
    <div class="scroller" role="group" aria-label="${One} by ${one}" tabindex="0"><table class="data-table statistics">
      <thead><tr>
        <th scope="col">${One}</th>
        ${COLUMNS.map(
          ({
            key,
            heading,
          }) => html`<th scope="col" class="number" aria-sort=${key === order ? "descending" : undefined}>
            <button type="button" onClick=${() => setOrder(key)}>${heading}</button>
          </th>`,
        )}
      </tr></thead>
      <tbody>
        ${[...teams]
          .sort((x, y) => y[order] - x[order])
          .map(
            (figures) => html`<tr key=${figures.team}>
            <th scope="row">${teamLink(league, figures.team)}</th>
            ${COLUMNS.map(({ key }) => html`<td class="number">${figures[key]}${key === "calls_made" && html`<span class="muted"> of ${figures.calls}</span>`}</td>`)}
          </tr>`,
          )}
      </tbody>
    </table></div>
    <p class="muted small">
      A call is made with three tricks or more. A euchre stops the other side’s call. A march takes all five, and a loner takes
      all five alone. A comeback is the most points behind in a game that was won.
    </p>
  </section>`;
}
