import { h, html } from "../client/html.js";
import { Suit } from "../kit/suit.js";
import { playersUnder } from "../league/teams.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { nextDealer, playerAt } from "./phone/words.js";

/** @import { Table } from "./phone/shapes.js" */

const LONG_NAME = 24;

/** The left team is spades and the right hearts, here and on the keys. @param {{table: Table}} props */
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
        ${h(Points, { score })}
        <div class="pegs" style=${{ "--share": Math.min(1, score / rules.target), "--pegs": Math.min(rules.target, 15) }}>
          ${h(Suit, { suit: place ? "H" : "S" })}<i></i>
        </div>
      </div>`;
    })}
  </div>`;
}

/** Drawn as SVG, which fills whatever room is left without laying the page out twice. @param {{score: number}} props */
function Points({ score }) {
  const figure = useRef(/** @type {SVGElement | null} */ (null));
  useEffect(() => {
    if (!score || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    figure.current?.animate({ scale: [1.12, 1] }, { duration: 250, easing: "ease-out" });
  }, [score]);
  return html`<div class="points"><svg class="numeral" viewBox="0 0 150 96" ref=${figure}><text x="75" y="84">${score}</text></svg></div>`;
}
