import { html } from "../../client/html.js";
import { dayName } from "../../league/times.js";
import { weekName } from "../../league/tonight.js";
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
      <h1>${weekName(listed)}</h1>
      <p class="muted small">${dayName(listed.date)}${STATUSES[listed.status]}</p>
    </div>
    <nav class="row" aria-label="Weeks">${neighbor(-1, "‹")}${neighbor(1, "›")}</nav>
  </div>`;
}
