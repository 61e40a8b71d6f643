import { html } from "../client/html.js";
import { together } from "../league/sides.js";
import { teamLink, teamLinks } from "./honor.js";
import { swatch } from "./race.js";

/** @import { League, Outing, Team } from "../client/shapes.js" */

const PLOT = { left: 20, right: 196, top: 5, bottom: 59 };
// A game still going is drawn with room for the hands to come.
const USUAL_HANDS = 10;

/** @param {Outing} game */
function outcome({ status, won, tie, excused, ended_by }) {
  if (excused) return "A bye: their partner left";
  if (tie) return "Tied";
  if (status === "final") return `${won ? "Won" : "Lost"}${ended_by === "forfeit" ? " by forfeit" : ""}`;
  if (status === "disputed") return "Checking the score";
  return status === "waiting" ? "No score yet" : "Not final";
}

/** @param {Outing} game */
export const rivalsIn = ({ opponent, opponent_partner }) =>
  opponent_partner ? [opponent, opponent_partner] : [opponent];

/** One of a team's games, hand by hand. @param {{league: League, team: Team, game: Outing, title: string}} props */
export function TeamGame({ league, team, game, title }) {
  const scored = game.status !== "waiting" && game.status !== "disputed";
  const tone = game.status === "final" && !game.tie && !game.excused ? (game.won ? "good" : "bad") : "";
  return html`<li class="card stack tight team-game">
    <div class="row spread">
      <p><span class="muted small">${title}</span> <span class="badge ${tone}">${outcome(game)}</span></p>
      ${scored && html`<p class="numeral">${game.score.join("–")}</p>`}
    </div>
    ${game.hands.length > 0 && chart(game, league.rules, `${team.name} against ${together(league, rivalsIn(game))}`)}
    <ul class="chart-key small">
      ${game.hands.length > 0 && html`<li>${swatch("pen-1")}<span>${team.name}${game.partner && html` & ${teamLink(league, game.partner)}`}</span></li>`}
      ${!game.hands.length && game.partner && html`<li>With ${teamLink(league, game.partner)}</li>`}
      <li>${game.hands.length ? swatch("pen-2") : "Against "}<span>${teamLinks(league, rivalsIn(game))}</span></li>
    </ul>
    ${game.hands.length > 0 && figures(game)}
    ${game.typed && html`<p class="muted small">${game.hands.length ? "Part of this score was typed in." : "No hands were recorded."}</p>`}
  </li>`;
}

/** The score after each hand, with the side that scored in bold. @param {Outing} game */
const figures = ({ hands }) => html`<ol class="hand-figures" aria-label="The score after each hand">
  ${hands.map((tally, place) => {
    const [ours, theirs] = tally.map((points, side) =>
      points > (hands[place - 1]?.[side] ?? 0) ? html`<b>${points}</b>` : points,
    );
    return html`<li>${ours}–${theirs}</li>`;
  })}
</ol>`;

/** @param {Outing} game @param {League["rules"]} rules @param {string} title */
function chart({ hands, status }, { target, hands_per_game }, title) {
  const steps = status === "final" ? hands.length : Math.max(hands.length, hands_per_game ?? USUAL_HANDS);
  const high = Math.max(hands_per_game ? 1 : target, ...hands.flat());
  const x = (/** @type {number} */ step) => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  const y = (/** @type {number} */ points) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / high;
  /** @param {0 | 1} side */
  const points = (side) => [[0, 0], ...hands].map((tally, step) => `${x(step)},${y(tally[side])}`).join(" ");
  return html`<svg class="chart" viewBox="0 0 200 64" role="img" aria-label="${title}, hand by hand">
    ${[0, hands_per_game ? high : target].map(
      (figure) => html`<path class="chart-rule" d="M${PLOT.left} ${y(figure)}H200" />
        <text x=${PLOT.left - 5} y=${y(figure) + 3} text-anchor="end">${figure}</text>`,
    )}
    <polyline class="chart-line pen-2" points=${points(1)} />
    <polyline class="chart-line pen-1" points=${points(0)} />
    ${hands.map(([ours], step) => html`<circle class="chart-hand" cx=${x(step + 1)} cy=${y(ours)} r="2.2" />`)}
  </svg>`;
}
