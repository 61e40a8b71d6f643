import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { Empty, Loading } from "../../kit/states.js";
import { counted, record } from "../../league/figures.js";
import { dayName, timeOfDay } from "../../league/times.js";
import { leagueDate } from "../../league/tonight.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { lastStandings, readStandings } from "../phone/last-standings.js";

/** @import { Night } from "../phone/shapes.js" */

/** The season's, or with the server away the last that this phone knew. @param {{night: Night}} props */
export function Standings({ night: { league, team } }) {
  const [isFresh, setFresh] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => void readStandings(league.slug).then(setFresh), [league.slug]);
  const kept = lastStandings.value;
  if (kept?.slug !== league.slug) {
    return isFresh === null ? h(Loading, {}) : h(Empty, { title: "The standings need a signal once" });
  }

  const when = `${dayName(leagueDate(league.timezone, kept.at))}, ${timeOfDay(kept.at, league.timezone)}`;
  return html`${isFresh ? html`<p class="muted small">Finished games only.</p>` : h(Notice, {}, `As of ${when}.`)}
    <ol class="menu">
      ${kept.rows.map(
        (row) => html`<li class="menu-item" aria-current=${row.team === team}>
          <span class="muted">${row.rank}</span> <span class="grow">${row.name}</span>
          <span><strong>${record(row)}</strong> <small class="muted">${counted(row.points_for, "point")}</small></span>
        </li>`,
      )}
    </ol>`;
}
