import { h, html } from "../client/html.js";
import { occasionalLinks, weeklyTiles } from "./menu.js";
import { leagueOf } from "./reading.js";
import { Tiles } from "./tiles.js";

/** What is used every week comes first. @param {import("./shapes.js").ScreenProps} props */
export default function More({ slug, live }) {
  return html`<h1>More</h1>
    ${h(Tiles, { tiles: weeklyTiles(slug) })}
    <h2>Now and then</h2>
    <ul class="links">${occasionalLinks(leagueOf(live)).map(({ href, title }) => html`<li><a href=${href}>${title}</a></li>`)}</ul>`;
}
