import { leaguePath } from "../client/api.js";
import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { useReading, useSeason } from "../client/reading.js";
import { awaiting } from "../kit/states.js";
import { counted, hasPlayed, ordinal, record, signed } from "../league/figures.js";
import { entrantWords, isSingleNight } from "../league/format.js";
import { involves, roundName } from "../league/rounds.js";
import { markOn, playerNames, regulars } from "../league/teams.js";
import { nightName, weekOnShow } from "../league/tonight.js";
import { teamLink, teamLinks } from "./honor.js";
import { NoSuchPage } from "./no-such-page.js";
import { rivalsIn, TeamGame } from "./team-game.js";
import { whereNext } from "./where-next.js";

/** @import { Live } from "../client/live.js" */
/** @import { League, Outing, SeasonRow, Team, TeamId } from "../client/shapes.js" */

/** @param {import("./shapes.js").PageProps} props */
export function TeamPage({ live, league, params }) {
  const team = league.teams.find(({ id }) => String(id) === params.team);
  return team
    ? h(TeamSeason, { live, league, team })
    : h(NoSuchPage, { league, what: entrantWords(league.rules).one });
}

/** @param {{live: Live, league: League, team: Team}} props */
function TeamSeason({ live, league, team }) {
  const row = useSeason(league).answer?.standings.find((row) => row.team === team.id);
  // A hand at another table is no reason to read this team's games again.
  const rounds = live.weekNumbered(league.current_week).value?.rounds ?? [];
  const tonights = rounds.flatMap(({ games }) => games.filter((game) => involves(game, team.id)));
  const { answer, error } = useReading(`${leaguePath(league.slug)}/teams/${team.id}/games`, {
    revision: JSON.stringify([league.revision, tonights]),
  });
  /** @type {Outing[] | undefined} */
  const games = answer?.games;
  const players = playerNames(league, team.id, weekOnShow(league, tickingNow()), regulars);
  return html`
    <div>
      <h2>${team.name}</h2>
      <p class="muted">${players} ${row && markOn(row) && html`<span class="badge">${markOn(row)}</span>`}</p>
    </div>
    <div class="columns titles">${h(NextTable, { live, league, team })}${row && hasPlayed(row) && figures(row)}</div>
    ${games ? [opponents(league, games), weeks(live, league, team, games, row, players)] : awaiting(error)}`;
}

/** @param {{live: Live, league: League, team: Team}} props */
function NextTable({ live, league, team }) {
  const now = tickingNow();
  const { title, words, partner, rivals } = whereNext(
    league,
    live.weekNumbered(weekOnShow(league, now)).value,
    team,
    now,
  );
  return html`<section class="card baize stack tight next-table" aria-label="Next table">
    <p class="eyebrow">${title}</p><p class="display">${words}${partner && html`, with ${teamLink(league, partner)}`}${rivals && html`, against ${teamLinks(league, rivals)}`}</p>
  </section>`;
}

/** @param {SeasonRow} row */
const figures = (row) => html`<dl class="card figures">
  <div><dt>${row.tied ? "Tied for" : "Place"}</dt><dd class="numeral">${ordinal(row.rank)}</dd></div>
  <div><dt>Record</dt><dd class="numeral">${record(row)}</dd></div>
  <div><dt>Points</dt><dd class="numeral">${row.points_for}</dd></div>
  <div><dt>Plus/minus</dt><dd class="numeral">${signed(row.plus_minus)}</dd></div>
</dl>`;

/** @param {League} league @param {Outing[]} games */
function opponents(league, games) {
  /** @type {Map<TeamId, {wins: number, losses: number, ties: number}>} */
  const records = new Map();
  for (const game of games.filter(({ status }) => status === "final")) {
    for (const rival of rivalsIn(game)) {
      const against = records.get(rival) ?? { wins: 0, losses: 0, ties: 0 };
      against[game.tie ? "ties" : game.won ? "wins" : "losses"] += 1;
      records.set(rival, against);
    }
  }
  if (!records.size) return null;
  return html`<section class="card stack tight"><h3>Against each opponent</h3>
    <ul class="opponents">${[...records].map(([rival, against]) => html`<li><span class="grow">${teamLink(league, rival)}</span> <b>${record(against)}</b></li>`)}</ul>
  </section>`;
}

/**
 * @param {Live} live @param {League} league @param {Team} team @param {Outing[]} games @param {SeasonRow | undefined} row
 * @param {string} usualPlayers a week names its own only where they differ
 */
function weeks(live, league, team, games, row, usualPlayers) {
  return [...league.weeks].reverse().map(({ number, playoff }) => {
    const played = games.filter((game) => game.week === number);
    const result = row?.weeks.find((each) => each.week === number && hasPlayed(each));
    if (!played.length && !result) return null;
    const playoffs = playoff ? live.weekNumbered(number).value : null;
    const players = playerNames(league, team.id, number);
    const notes = [
      result && record(result),
      result?.byes && `with ${counted(result.byes, "bye")}`,
      result?.missed && `${counted(result.missed, "game")} missed`,
      result?.won && (isSingleNight(league.rules) ? "won the night" : "won the week"),
      result?.dropped && "dropped from the season",
      played.length && players !== usualPlayers && `played by ${players || team.name}`,
    ];
    return html`<section key=${number} class="stack tight">
      <div class="row">
        <h3><a href="/l/${league.slug}/weeks/${number}">${nightName(league, { number, playoff })}</a></h3>
        <p class="muted">${notes.filter(Boolean).join(", ")}</p>
      </div>
      ${played.length > 0 && html`<ul class="tiles">${played.map((game) => h(TeamGame, { key: game.id, league, team, game, title: roundName(playoffs, game.round) }))}</ul>`}
    </section>`;
  });
}
