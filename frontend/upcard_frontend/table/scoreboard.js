import { h, html } from "../client/html.js";
import { Suit } from "../kit/suit.js";
import { playersUnder } from "../league/teams.js";
import { nextDealer, playerAt } from "./phone/words.js";

/** @import { GameAtTable } from "./phone/shapes.js" */

const LONG_NAME = 24;

/** The left team is spades and the right hearts, here and on the keys. @param {{table: GameAtTable}} props */
export function Scoreboard({ table }) {
  const { teams, stage, rules, sides } = table;
  const longest = Math.max(teams.a.name.length, teams.b.name.length);
  const dealer = stage.phase === "over" ? null : nextDealer(table);
  return html`<div class="scoreboard">
    ${sides.map((side, place) => {
      const { name, players } = teams[side];
      const score = stage.score[side];
      return html`<div class="side ${stage.winner === side ? "won" : ""}">
        <h2 class=${longest > LONG_NAME ? "long" : ""}>${name}</h2>
        ${
          dealer?.[0] === side
            ? html`<p class="dealer"><span class="truncate">${playerAt(table, dealer)}</span> deals</p>`
            : html`<p class="truncate muted">${playersUnder(name, players)}</p>`
        }
        ${points(score)}
        ${!rules.hands_per_game && pegs(h(Suit, { suit: place ? "H" : "S" }), score, rules.target)}
      </div>`;
    })}
    ${rules.hands_per_game && h(HandsPlayed, { stage, length: rules.hands_per_game })}
  </div>`;
}

/** @param {unknown} label @param {number} count @param {number} most */
const pegs = (label, count, most) =>
  html`<div class="pegs" style=${{ "--share": Math.min(1, count / most), "--pegs": Math.min(most, 15) }}>${label}<i></i></div>`;

/** "Hand 5 of 8" is the one being played. @param {{stage: GameAtTable["stage"], length: number}} props */
function HandsPlayed({ stage: { tally, phase }, length }) {
  const { hands } = tally;
  if (hands === null) return null;
  const inPlay = phase === "tiebreak" ? "Tie-break hand" : `Hand ${hands + 1} of ${length}`;
  return pegs(html`<strong>${phase === "over" ? `${hands} played` : inPlay}</strong>`, hands, length);
}

/** Drawn as SVG, which fills whatever room is left without laying the page out twice. @param {number} score */
const points = (score) =>
  html`<div class="points"><svg class="numeral" viewBox="0 0 150 96"><text x="75" y="84">${score}</text></svg></div>`;
