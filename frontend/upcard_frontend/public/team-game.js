import { html } from "../client/html.js";
import { teamName } from "../league/teams.js";
import { teamLink } from "./honor.js";
import { swatch } from "./race.js";

/** @import { League, Outing, Team } from "../client/shapes.js" */

const PLOT = { left: 20, right: 196, top: 5, bottom: 59 };
// A game still going is drawn with room for the hands to come.
const USUAL_HANDS = 10;

/** @param {Outing} game */
function outcome({ status, won, ended_by }) {
  if (status === "final") return `${won ? "Won" : "Lost"}${ended_by === "forfeit" ? " by forfeit" : ""}`;
  if (status === "disputed") return "Checking the score";
  return status === "waiting" ? "No score yet" : "Not final";
}

/** One of a team's games, hand by hand. @param {{league: League, team: Team, game: Outing, title: string}} props */
export function TeamGame({ league, team, game, title }) {
  const scored = game.status !== "waiting" && game.status !== "disputed";
  const tone = game.status === "final" ? (game.won ? "good" : "bad") : "";
  return html`<li class="card stack tight team-game">
    <div class="row spread">
      <p><span class="muted small">${title}</span> <span class="badge ${tone}">${outcome(game)}</span></p>
      ${scored && html`<p class="numeral">${game.score.join("–")}</p>`}
    </div>
    ${game.hands.length > 0 && chart(game, league.rules.target, `${team.name} against ${teamName(league, game.opponent)}`)}
    <ul class="chart-key small">
      ${game.hands.length > 0 && html`<li>${swatch("pen-1")}${team.name}</li>`}
      <li>${game.hands.length ? swatch("pen-2") : "Against "}${teamLink(league, game.opponent)}</li>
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

/** @param {Outing} game @param {number} target @param {string} title */
function chart({ hands, status }, target, title) {
  const steps = status === "final" ? hands.length : Math.max(hands.length, USUAL_HANDS);
  const high = Math.max(target, ...hands.flat());
  const x = (/** @type {number} */ step) => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  const y = (/** @type {number} */ points) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / high;
  /** @param {0 | 1} side */
  const points = (side) => [[0, 0], ...hands].map((tally, step) => `${x(step)},${y(tally[side])}`).join(" ");
  return html`<svg class="chart" viewBox="0 0 200 64" role="img" aria-label="${title}, hand by hand">
    ${[0, target].map(
      (figure) => html`<path class="chart-rule" d="M${PLOT.left} ${y(figure)}H200" />
        <text x=${PLOT.left - 5} y=${y(figure) + 3} text-anchor="end">${figure}</text>`,
    )}
    <polyline class="chart-line pen-2" points=${points(1)} />
    <polyline class="chart-line pen-1" points=${points(0)} />
    ${hands.map(([ours], step) => html`<circle class="chart-hand" cx=${x(step + 1)} cy=${y(ours)} r="2.2" />`)}
  </svg>`;
}
