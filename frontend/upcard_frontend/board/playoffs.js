import { h, html } from "../client/html.js";
import { Bracket, roundInPlay } from "../kit/bracket.js";
import { playoffTitle } from "../league/prizes.js";
import { fitted } from "./fitted.js";
import { panel, usePages } from "./paging.js";
import { Winner } from "./winner.js";

/** @import { Game, League, Playoffs as Draw } from "../client/shapes.js" */
/** @typedef {Draw["rounds"]} Rounds */

// Three rounds are eight teams, which is as many as can be read from the far wall.
const ROUNDS_A_PAGE = 3;

/**
 * Cuts a bracket into sections of eight teams from the round being played, leaving out those where all rest.
 * @param {Rounds} rounds @returns {Rounds[]}
 */
function sections(rounds) {
  const start = Math.min(roundInPlay(rounds), Math.max(0, rounds.length - ROUNDS_A_PAGE));
  const shown = rounds.slice(start, start + ROUNDS_A_PAGE);
  const count = shown[shown.length - 1].matches.length;
  const all = Array.from({ length: count }, (_, place) =>
    shown.map((round) => {
      const size = round.matches.length / count;
      return { ...round, matches: round.matches.slice(place * size, (place + 1) * size) };
    }),
  );
  const played = all.filter((section) => section.some((round) => round.matches.some((match) => match.game)));
  return played.length ? played : all;
}

/** @param {{league: League, playoffs: Draw, state: (game: Game) => {note: string, sure: boolean}}} props */
export function Playoffs({ league, playoffs, state }) {
  const { rounds } = playoffs;
  const title = playoffTitle(league, playoffs);
  const { shown, marker } = usePages(sections(rounds), 1);
  if (!title) {
    return panel(
      "wide board-bracket",
      "The bracket",
      marker,
      h(Bracket, { playoffs: { rounds: shown[0] }, teams: league.teams, label: fitted, state }),
    );
  }
  return html`
    ${h(Winner, { league, ...title })}
    ${panel("board-bracket board-last-rounds", "How it ended", null, h(Bracket, { playoffs: { rounds: rounds.slice(-2) }, teams: league.teams, label: fitted }))}`;
}
