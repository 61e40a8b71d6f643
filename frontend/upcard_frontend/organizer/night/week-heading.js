import { html } from "../../client/html.js";
import { nightTime } from "../../league/times.js";
import { nightName, weekName } from "../../league/tonight.js";
import { leagueLink } from "../links.js";

/** @import { CalendarWeek, League } from "../../client/shapes.js" */

const STATUSES = { open: "", closed: " · closed", cancelled: " · canceled" };

/** @param {{league: League, listed: CalendarWeek}} props */
export function WeekHeading({ league, listed }) {
  /** @param {number} step @param {string} arrow */
  function neighbor(step, arrow) {
    const week = league.weeks.find(({ number }) => number === listed.number + step);
    const href = week && leagueLink(league.slug, `week/${week.number}`);
    return (
      week &&
      html`<a class="button" href=${href} aria-label=${weekName(week)} title=${weekName(week)}>${arrow}</a>`
    );
  }

  return html`<div class="row">
    <div class="grow">
      <h1>${nightName(league, listed)}</h1>
      <p class="muted small">${nightTime(listed)}${STATUSES[listed.status]}</p>
    </div>
    <nav hidden=${league.weeks.length < 2} class="row" aria-label="Weeks">${neighbor(-1, "‹")}${neighbor(1, "›")}</nav>
  </div>`;
}
