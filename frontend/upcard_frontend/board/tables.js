import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { drawsCards } from "../league/format.js";
import { gameState } from "../league/game-state.js";
import { inPlay, roundName } from "../league/rounds.js";
import { sideName, winningSide } from "../league/sides.js";
import { teamNames } from "../league/teams.js";
import { useRef } from "../vendor/hooks.js";
import { fitted } from "./fitted.js";
import { panel, usePages } from "./paging.js";

/** @import { Game, League, Round, Side, Week } from "../client/shapes.js" */

const TABLES_A_PAGE = 8;
const MOST_IN_ONE_COLUMN = 4;

/**
 * Who plays whom, and the scores.
 * @param {{league: League, week: Week, round: Round, now: number, connected: boolean}} props
 */
export function Tables({ league, week, round, now, connected }) {
  // In the playoffs, two teams that rested can sit down before the room's round is over.
  const isOn = (/** @type {Game} */ game) => (week.playoff ? game.status !== "final" : inPlay(game));
  const elsewhere = week.rounds
    .filter((other) => other !== round)
    .flatMap((other) => other.games.filter(isOn));
  const tiles = [...round.games, ...elsewhere].map((game) => {
    const state = gameState(week, game, now, connected);
    return table(
      league,
      game,
      game.round === round.number
        ? state
        : { ...state, note: `${roundName(week, game.round)} · ${state.note}` },
    );
  });
  const withCards = drawsCards(week.rules);
  if (round.byes.length) tiles.push(byes(league, round.byes, withCards));
  const { shown, size, marker } = usePages(tiles, TABLES_A_PAGE);

  const columns = size > MOST_IN_ONE_COLUMN ? 2 : 1;
  const grid = html`<ul class="board-tables" style=${{ "--columns": columns, "--rows": Math.max(2, Math.ceil(size / columns)) }}>${shown}</ul>`;
  const waiting = html`<p class="board-lead">${withCards && "Draw a card and find its match. "}Tables appear here with their first hand.</p>`;
  return panel("", "Tables", marker, tiles.length ? grid : waiting);
}

/** @param {League} league @param {Game} game @param {import("../league/game-state.js").GameState} state */
function table(league, game, { note, scored, sure }) {
  /** @param {Side} side */
  const line = (side) => html`<p class="board-side ${winningSide(game) === side ? "won" : ""}">
    ${fitted(sideName(league, game, side))}
    ${" "}${h(Score, { points: game.score[side], scored })}
  </p>`;
  return html`<li key=${game.id} class="board-table ${game.status} ${game.tie ? "tie" : ""} ${sure ? "" : "unsure"}">
    <p class="board-table-number"><span>Table</span> <b class="numeral">${game.table}</b></p>
    <div class="board-sides">${line("a")}${line("b")}<p class="board-note truncate">${note}</p></div>
  </li>`;
}

/** It flashes when it changes, but not when its page comes round. @param {{points: number, scored: boolean}} props */
function Score({ points, scored }) {
  const first = useRef(points);
  return html`<span key=${points} class="numeral ${points === first.current ? "" : "changed"}">${scored ? points : "–"}</span>`;
}

/** @param {League} league @param {number[]} resting @param {boolean} withCards */
const byes = (league, resting, withCards) => html`<li key="bye" class="board-bye">
  ${withCards && h(PlayingCard, { card: "joker" })}
  <p class="grow">${fitted(teamNames(league, resting))}<span class="muted"> ${resting.length > 1 ? "have byes" : "has the bye"}</span></p>
</li>`;
