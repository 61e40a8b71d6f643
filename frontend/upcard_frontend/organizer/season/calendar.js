import { h, html } from "../../client/html.js";
import { CalendarLink } from "../../kit/calendar-link.js";
import { nightTime } from "../../league/times.js";
import { nightName } from "../../league/tonight.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { leagueOf } from "../reading.js";
import { Tiles } from "../tiles.js";
import { nextSeasonTiles } from "./next-season-tiles.js";
import { NightSheet } from "./night-sheet.js";

/** @import { CalendarWeek, League } from "../../client/shapes.js" */

/** @param {League} league @param {CalendarWeek} week */
function badge(league, week) {
  if (week.status === "closed") return html`<span class="badge good">played</span>`;
  if (week.status === "cancelled") return html`<span class="badge bad">canceled</span>`;
  if (week.begun) return html`<span class="badge warn">under way</span>`;
  return week.number === league.current_week && html`<span class="badge">next</span>`;
}

/** @param {League} league */
function seasonTiles(league) {
  const { previous } = league;
  const tiles = nextSeasonTiles(league);
  if (previous)
    tiles.push({ href: `/l/${previous}`, title: "Last season", about: "Its results stay readable" });
  return tiles;
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Calendar({ slug, live }) {
  const league = leagueOf(live);
  const [changing, setChanging] = useState(0);
  const chosen = league.weeks.find(({ number }) => number === changing);

  return html`<h1>Calendar</h1>
    <div class="columns">
      <ol class="card list calendar">
        ${league.weeks.map(
          (week) => html`<li class="row" key=${week.number}>
            <div class="grow">
              <a href=${leagueLink(slug, `week/${week.number}`)}><strong>${nightName(league, week)}</strong></a>
              <p>${nightTime(week)} ${badge(league, week)}</p>
            </div>
            <button type="button" class="button" aria-label="Change ${nightName(league, week)}" onClick=${() => setChanging(week.number)}>Change</button>
          </li>`,
        )}
      </ol>
      <div class="stack">
        <p class="muted">
          Dates are in ${league.timezone.replaceAll("_", " ")} time. Add or remove weeks in${" "}
          <a href=${leagueLink(slug, "settings")}>Settings</a>. Players can add the nights to their own calendars from the public page.
        </p>
        <p>${h(CalendarLink, { slug })}</p>
        ${h(Tiles, { tiles: seasonTiles(league) })}
      </div>
    </div>
    ${chosen && h(NightSheet, { live, week: chosen, onClose: () => setChanging(0) })}`;
}
