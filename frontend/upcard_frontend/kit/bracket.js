import { html } from "../client/html.js";

/** @typedef {import("../client/shapes.js").Playoffs} Playoffs */
/** @typedef {Playoffs["rounds"][number]} BracketRound */
/** @typedef {BracketRound["matches"][number]} Match */
/** @typedef {{id: number, name: string}[]} Teams */

/** @type {Record<string, string>} */
const NO_OPPONENT = {
  waiting: "To be decided",
  rest: "Rests this round",
  walkover: "Walkover",
  empty: "Nobody advances",
};

/** @param {Match} match @param {"a" | "b"} side @param {Teams} teams */
function seat(match, side, teams) {
  const team = match[side];
  if (team === null)
    return html`<div class="bracket-seat vacant"><span class="bracket-seed" />${NO_OPPONENT[match.state]}</div>`;
  const { game } = match;
  const won = match.winner === team;
  const out = !won && game?.status === "final";
  const score = game && game.status !== "waiting" && game.score[game.teams.a === team ? "a" : "b"];
  const name = teams.find(({ id }) => id === team)?.name;
  return html`<div class="bracket-seat ${won && game ? "won" : ""} ${out ? "out" : ""}">
    <span class="bracket-seed"><span class="visually-hidden">Seed </span>${match.seeds[side]}</span>
    <span class="grow truncate" title=${name}>${name}</span>
    ${out && game.ended_by === "forfeit" && html`<span class="bracket-note">forfeit</span>`}
    <span class="numeral">${score}</span>
    ${won && html`<span class="visually-hidden">advances</span>`}
  </div>`;
}

/**
 * A single-elimination bracket of any size. It scrolls sideways, a round at a time, and is sized by font-size.
 * @param {{playoffs: {rounds: BracketRound[]}, teams: Teams}} props
 */
export function Bracket({ playoffs, teams }) {
  return html`<div class="bracket scroller" role="group" aria-label="Playoff bracket" tabindex="0">
    ${playoffs.rounds.map(
      (round) => html`<div class="bracket-round" key=${round.number}>
        <p class="eyebrow">${round.name}</p>
        <ol aria-label=${round.name}>
          ${round.matches.map(
            (match) => html`<li><div class="bracket-match ${match.state}">
              ${seat(match, "a", teams)}${seat(match, "b", teams)}
              ${match.game && match.game.status !== "final" && html`<span class="bracket-table">Table ${match.game.table}</span>`}
            </div></li>`,
          )}
        </ol>
      </div>`,
    )}
  </div>`;
}
