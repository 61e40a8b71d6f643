import { h, html } from "../../client/html.js";
import { leagueLink } from "../links.js";
import { Steps } from "./steps.js";

/**
 * Leads from the team editor to the end of set-up, until the league has begun to play.
 * @param {{league: import("../../client/shapes.js").League}} props
 */
export function OnToPasses({ league }) {
  if (league.teams.length < 2 || league.weeks.some((week) => week.begun)) return null;
  return html`<div class="card row spread">
    ${h(Steps, { at: 1, rules: league.rules })}
    <a class="button primary" href=${leagueLink(league.slug, "ready")}>Next: passes for the tables</a>
  </div>`;
}
