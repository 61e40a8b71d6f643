import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { SUITS } from "../kit/suit.js";
import { teamName } from "../league/teams.js";
import { fitted } from "./fitted.js";
import { panel, usePages } from "./paging.js";

/** @import { Draw as Drawn, League, Round, TeamId } from "../client/shapes.js" */

const SEATINGS_A_PAGE = 9;
// Long enough to watch the cards turn, even if the clock is started at once.
const SHOWN_AT_LEAST = 10_000;
const TURNING_SECONDS = 3;

/** The card that a team holds once the joker has been traded. @param {Drawn} draw @param {TeamId} team */
const heldBy = (draw, team) =>
  draw.cards.find((drawn) => drawn.team === firstHolder(draw, team))?.card ?? null;

/** Who drew the card that a team ends up with. @param {Drawn} draw @param {TeamId} team */
function firstHolder({ trade }, team) {
  if (team === trade?.from) return trade.to;
  return team === trade?.to ? trade.from : team;
}

/** @param {string | null} x @param {string | null} y */
const arePair = (x, y) =>
  x && y && x.slice(0, -1) === y.slice(0, -1) && SUITS[x.slice(-1)]?.red === SUITS[y.slice(-1)]?.red;

/** The draw stays up until play starts, as long as its cards still explain who sits where. @param {Round} round @param {number} now */
export function drawIsOnShow({ draw, games, bye, clock }, now) {
  if (!draw?.cards.length || games.some((game) => game.status !== "waiting")) return false;
  if (clock && now - Date.parse(draw.at) > SHOWN_AT_LEAST) return false;
  const paired = games.every(({ teams }) => arePair(heldBy(draw, teams.a), heldBy(draw, teams.b)));
  return paired && (bye === null || heldBy(draw, bye) === "joker");
}

/** The cards turning over in the order they were drawn, laid out by table. @param {{league: League, round: Round}} props */
export function Draw({ league, round }) {
  const draw = /** @type {Drawn} */ (round.draw);
  const seatings = round.games.map(({ table, teams }) => ({
    title: `Table ${table}`,
    teams: [teams.a, teams.b],
  }));
  if (round.bye !== null) seatings.push({ title: "The bye", teams: [round.bye] });
  const { shown, size, page, marker } = usePages(seatings, SEATINGS_A_PAGE);
  const turning = draw.cards
    .map((drawn) => drawn.team)
    .filter((team) => shown.some(({ teams }) => teams.some((seated) => firstHolder(draw, seated) === team)));

  /** @param {TeamId} team */
  function seat(team) {
    const drew = firstHolder(draw, team);
    const delay = 0.5 + (TURNING_SECONDS * turning.indexOf(drew)) / turning.length;
    return html`<div class="draw-seat" style=${{ "--delay": `${delay}s` }}>
      <span class="draw-card">${h(PlayingCard, { card: null })}${h(PlayingCard, { card: heldBy(draw, team) })}</span>
      <span class="draw-holder ${drew === team ? "" : "traded"}">
        ${drew !== team && html`<span class="draw-before" aria-hidden="true">${fitted(teamName(league, drew))}</span>`}
        <span class="draw-after">${fitted(teamName(league, team))}</span>
      </span>
    </div>`;
  }

  const body = html`
    <ul key=${page} class="draw ${size <= 2 ? "two" : size <= 4 ? "four" : size <= 6 ? "six" : ""}">
      ${shown.map(({ title, teams }) => html`<li class=${teams.length === 1 ? "bye" : ""}><h3>${title}</h3><div class="draw-pair">${teams.map(seat)}</div></li>`)}
    </ul>
    ${
      draw.trade &&
      html`<p class="draw-trade">${fitted(`${teamName(league, draw.trade.from)} drew the joker again, and trades cards with ${teamName(league, draw.trade.to)}.`)}</p>`
    }`;
  return panel("wide", "The draw: matching cards play each other", marker, body);
}
