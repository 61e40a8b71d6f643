import { html } from "../client/html.js";
import { useEffect, useRef } from "../vendor/hooks.js";

/** @import { Game, Match, Playoffs } from "../client/shapes.js" */
/** @typedef {Playoffs["rounds"][number]} BracketRound */
/** @typedef {{id: number, name: string}[]} Teams */

/** @type {Record<string, string>} */
const NO_OPPONENT = {
  waiting: "To be decided",
  rest: "Rests this round",
  walkover: "Walkover",
  empty: "Nobody advances",
};

/** @param {Match} match @param {"a" | "b"} side @param {(team: number) => unknown} named */
function seat(match, side, named) {
  const team = match[side];
  if (team === null)
    return html`<div class="bracket-seat vacant"><span class="bracket-seed" />${NO_OPPONENT[match.state]}</div>`;
  const { game } = match;
  const won = match.winner === team;
  const out = !won && game?.status === "final";
  const score =
    game &&
    game.status !== "waiting" &&
    game.status !== "disputed" &&
    game.score[game.teams.a === team ? "a" : "b"];
  return html`<div class="bracket-seat ${won && game ? "won" : ""} ${out ? "out" : ""}">
    <span class="bracket-seed"><span class="visually-hidden">Seed </span>${match.seeds[side]}</span>
    <span class="grow">${named(team)}</span>
    ${out && game.ended_by === "forfeit" && html`<span class="bracket-note">forfeit</span>`}
    <span class="numeral">${score}</span>
    ${won && html`<span class="visually-hidden">advances</span>`}
  </div>`;
}

/** The place of the round being played; once all is decided, the last. @param {BracketRound[]} rounds */
function roundInPlay(rounds) {
  const place = rounds.findIndex(({ matches }) =>
    matches.some(({ game }) => game && game.status !== "final"),
  );
  return place < 0 ? rounds.length - 1 : place;
}

/**
 * A single-elimination bracket of any size, sized by font-size. It scrolls sideways to the round being played.
 * @param {{playoffs: {rounds: BracketRound[]}, teams: Teams, state?: (game: Game) => {note: string, sure: boolean},
 *   label?: (name: string) => unknown}} props
 *   `state` gives a note for a game's table, and whether its score can be trusted; `label` sets a name
 */
export function Bracket({ playoffs: { rounds }, teams, state, label = String }) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const playing = roundInPlay(rounds);
  useEffect(() => {
    const column = scroller.current?.children[playing];
    // A tall bracket's late rounds are mostly blank above, so only a short one is worth sliding along.
    if (column instanceof HTMLElement && rounds[0].matches.length <= 8)
      scroller.current?.scrollTo(column.offsetLeft, 0);
  }, [playing]);

  /** @param {number} team */
  const named = (team) => label(teams.find(({ id }) => id === team)?.name ?? "");

  /** @param {Match} match */
  function pairing(match) {
    const { game } = match;
    const seated = game && game.status !== "final";
    const { note, sure } = (game && state?.(game)) || { note: "", sure: true };
    return html`<li><div class="bracket-match ${game ? "" : "no-game"} ${seated ? "seated" : ""} ${sure ? "" : "unsure"}">
      ${seat(match, "a", named)}${seat(match, "b", named)}
      ${seated && html`<span class="bracket-table truncate">Table ${game.table}${note && ` · ${note}`}</span>`}
    </div></li>`;
  }

  return html`<div class="bracket scroller" ref=${scroller} role="group" aria-label="Playoff bracket" tabindex="0">
    ${rounds.map(
      (round) => html`<div class="bracket-round" key=${round.number}>
        <p class="eyebrow">${round.name}</p>
        <ol aria-label=${round.name}>${round.matches.map(pairing)}</ol>
      </div>`,
    )}
  </div>`;
}
