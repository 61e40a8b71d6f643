import { leaguePath } from "../client/api.js";
import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { Fan } from "../kit/fan.js";
import { Qr } from "../kit/qr.js";
import { counted, hasPlayed } from "../league/figures.js";
import { entrantWords } from "../league/format.js";
import { teamName } from "../league/teams.js";
import { Standings } from "./standings.js";
import { seasonWinner } from "./winner.js";

/** @import { League, Week } from "../client/shapes.js" */

/** Before the first draw: where to follow the night, and the season so far. @param {{league: League, week: Week}} props */
export function Welcome({ league, week }) {
  const season = useSeason(league).answer;
  const won = seasonWinner(league, season);
  if (won) return html`${won}`;

  const played = season?.standings.some((row) => hasPlayed(row));
  const standings =
    season &&
    played &&
    h(Standings, {
      title: "The season",
      rules: league.rules,
      rows: season.standings,
      winner: season.winner?.team,
    });
  const last = season?.weekly_winners.slice(-1)[0];
  return html`<section class="board-hero ${played ? "" : "wide"}">
      ${h(Fan, {})}
      <h2>Pull up a chair</h2>
      <p class="board-lead">
        ${week.checked_in ? `${counted(week.attendance.length, entrantWords(league.rules).one)} checked in. The draw is next.` : "Check in with the organizer. The draw shows here."}
      </p>
      <div class="board-invitation">
        ${h(Qr, { src: `${leaguePath(league.slug)}/qr.svg`, label: "QR code for the league’s page" })}
        <div class="stack tight">
          <p class="display">Scan to follow the scores</p>
          ${last?.winner && html`<p class="muted">Week ${last.week} winner: ${teamName(league, last.winner.team)}</p>`}
        </div>
      </div>
    </section>${standings}`;
}
