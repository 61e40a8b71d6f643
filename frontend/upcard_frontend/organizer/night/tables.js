import { h, html } from "../../client/html.js";
import { isSingleNight, rotates } from "../../league/format.js";
import { hasBegun, isUnfinished } from "../../league/rounds.js";
import { teamNames } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { confirmTonight } from "../questions.js";
import { showSheet } from "../sheets.js";
import { GameRow } from "./game-row.js";
import { standingIn, unfinished } from "./night.js";
import { RoundScores } from "./round-scores.js";
import { Seats } from "./seats.js";

/** @import { Round, Week } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** @param {{week: Week, picked: Round, onPick: (round: number) => void}} props */
export function RoundTabs({ week, picked, onPick }) {
  /** @param {Round} round */
  function tab(round) {
    const isBehind = round.number < (week.current_round ?? 0) && isUnfinished(round);
    return html`<button type="button" class="button small grow" aria-pressed=${round.number === picked.number} onClick=${() => onPick(round.number)}>
      ${round.name}${isBehind && html`<span class="behind" role="img" aria-label="has unfinished games" />`}
    </button>`;
  }
  return html`<div class="round-tabs">${week.rounds.map(tab)}</div>`;
}

/** A row a table, and then who has none. @param {{night: Night, round: Round}} props */
export function Seating({ night, round }) {
  const { league, week, offline, name } = night;
  const { byes, draw, absent } = round;
  const standing = hasBegun(round) && !offline ? standingIn(week, round) : [];
  // Such events often keep phones off the tables.
  const isOnPaper = rotates(week.rules) || isSingleNight(week.rules) || week.rules.hands_per_game !== null;
  const mayTypeAll = isOnPaper && unfinished(round).length > 1;
  const trade = draw?.trade && byes.includes(draw.trade.to) ? draw.trade : null;
  return html`<div class="game-rows" hidden=${!round.games.length}>${round.games.map((game) => h(GameRow, { key: game.id, night, game }))}</div>
    ${mayTypeAll && html`<button type="button" class="button" onClick=${() => showSheet(RoundScores, { night, round: round.number })}>Type the scores from paper</button>`}
    ${byes.length > 0 && html`<p><strong>${teamNames(league, byes)}</strong> ${byes.length > 1 ? "have byes" : "has the bye"}.${trade && ` ${name(trade.from)} drew the joker again and traded it.`}</p>`}
    ${standing.length > 0 && html`<p><strong>Not seated yet:</strong> ${teamNames(league, standing)}.</p>`}
    ${absent.length > 0 && html`<p class="muted">Absent: ${teamNames(league, absent)}.</p>`}`;
}

/** The tables, a round at a time. @param {{night: Night, current: number}} props */
export function Tables({ night, current }) {
  const { week } = night;
  const [picked, onPick] = useState(current);
  const round = week.rounds[picked - 1] ?? week.rounds[0];
  const changeSeats = async () =>
    (await confirmTonight(night)) && showSheet(Seats, { night, round: round.number });

  return html`<section class="stack tight" aria-label="Tables">
    ${h(RoundTabs, { week, picked: round, onPick })}
    ${!hasBegun(round) && html`<p class="muted">${week.playoff ? "Games appear as their teams become known." : "Not drawn yet."}</p>`}
    ${h(Seating, { night, round })}
    ${week.status === "open" && !week.playoff && html`<button type="button" class="button" onClick=${changeSeats}>Change seats</button>`}
  </section>`;
}
