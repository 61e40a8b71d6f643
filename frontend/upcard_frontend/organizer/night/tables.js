import { h, html } from "../../client/html.js";
import { useState } from "../../vendor/hooks.js";
import { ResultSheet } from "../offline/result-sheet.js";
import { GameRow } from "./game-row.js";
import { GameSheet } from "./game-sheet.js";
import { hasBegun, inWords, roundName, standingIn, unfinished } from "./night.js";
import { Seats } from "./seats.js";

/** @import { Round } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** Who has no table. @param {Night} night @param {Round} round */
function offTable({ week, name }, round) {
  const { bye, draw, absent } = round;
  const standing = hasBegun(round) ? standingIn(week, round) : [];
  const trade = draw?.trade && draw.trade.to === bye ? draw.trade : null;
  return html`${bye !== null && html`<p><strong>${name(bye)}</strong> has the bye.${trade && ` ${name(trade.from)} drew the joker again and traded it.`}</p>`}
    ${standing.length > 0 && html`<p><strong>Not seated yet:</strong> ${inWords(standing.map(name))}.</p>`}
    ${absent.length > 0 && html`<p class="muted">Absent: ${inWords(absent.map(name))}.</p>`}`;
}

/** A row a table, a round at a time. @param {{night: Night, current: number}} props */
export function Tables({ night, current }) {
  const { live, league, week } = night;
  const [picked, pick] = useState(current);
  const [opened, open] = useState(/** @type {number | "seats" | null} */ (null));
  const round = week.rounds[picked - 1] ?? week.rounds[0];
  const game = round.games.find(({ id }) => id === opened);
  const offline = live.unreachable.value;
  const onClose = () => open(null);

  /** @param {Round} each */
  function tab(each) {
    const isBehind = each.number < current && unfinished(each).length > 0;
    return html`<button type="button" class="button small grow" aria-pressed=${each === round} onClick=${() => pick(each.number)}>
      ${roundName(week, each.number)}${isBehind && html`<span class="behind" role="img" aria-label="has unfinished games" />`}
    </button>`;
  }

  const sheet = () =>
    game && offline
      ? h(ResultSheet, { league, week: week.number, round: round.number, drawn: game.teams, onClose })
      : game && h(GameSheet, { night, game, onClose });

  return html`<section class="stack tight" aria-label="Tables">
    <div class="round-tabs">${week.rounds.map(tab)}</div>
    <div class="game-rows">
      ${round.games.map((each) => h(GameRow, { key: each.id, night, game: each, onOpen: () => open(each.id) }))}
    </div>
    ${!hasBegun(round) && html`<p class="muted">${week.playoff ? "Games appear as their teams become known." : "Not drawn yet."}</p>`}
    ${offTable(night, round)}
    ${
      week.status === "open" &&
      !week.playoff &&
      !offline &&
      html`<button type="button" class="button" onClick=${() => open("seats")}>Change seats</button>`
    }
    ${opened === "seats" ? h(Seats, { night, round, onClose }) : sheet()}
  </section>`;
}
