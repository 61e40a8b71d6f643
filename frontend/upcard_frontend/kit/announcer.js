import { html } from "../client/html.js";
import { SIDES, sideName, winningSide } from "../league/sides.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/** @import { Game, League, Week } from "../client/shapes.js" */

/** @param {League} league @param {Game} game */
function spoken(league, game) {
  if (game.status === "disputed") return `Table ${game.table}: checking the score.`;
  const winner = winningSide(game);
  const ending = winner ? ` ${sideName(league, game, winner)} won.` : game.tie ? " A tie." : "";
  const score = SIDES.map((side) => `${sideName(league, game, side)} ${game.score[side]}`).join(", ");
  return `Table ${game.table}: ${score}.${ending}`;
}

/** Tells a screen reader of each score that changes. @param {{league: League, week: Week}} props */
export function Announcer({ league, week }) {
  const told = useRef(/** @type {Map<number, string> | null} */ (null));
  const [news, setNews] = useState("");

  useEffect(() => {
    const games = week.rounds.flatMap((round) => round.games).filter((game) => game.status !== "waiting");
    const scores = new Map(games.map((game) => [game.id, spoken(league, game)]));
    const changed = [...scores].filter(([id, words]) => told.current && told.current.get(id) !== words);
    if (changed.length) setNews(changed.map(([, words]) => words).join(" "));
    told.current = scores;
  }, [league, week]);

  return html`<p class="visually-hidden announcer" aria-live="polite">${news}</p>`;
}
