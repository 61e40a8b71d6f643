import { html } from "../client/html.js";
import { teamName } from "../league/teams.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/** @import { Game, League, Week } from "../client/shapes.js" */

/** @param {League} league @param {Game} game */
function spoken(league, { table, teams, score, status, winner }) {
  if (status === "disputed") return `Table ${table}: checking the score.`;
  const ending = winner === null ? "" : ` ${teamName(league, winner)} won.`;
  return `Table ${table}: ${teamName(league, teams.a)} ${score.a}, ${teamName(league, teams.b)} ${score.b}.${ending}`;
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
