import { h, html } from "../client/html.js";
import { installTiles, LEAGUE_SCREENS, leagueLink, listed } from "./screens.js";
import { Tiles } from "./tiles.js";

/** @param {string} slug */
const roomTiles = (slug) => [
  { href: `/board/${slug}`, title: "TV board", about: "For the bar’s screen: tables, clock and standings" },
  { href: `/l/${slug}`, title: "Public page", about: "Results for anyone, with no sign-in" },
  { href: `/print/${slug}`, title: "Print kit", about: "Passes, table tents, rules and paper scorecards" },
  { href: leagueLink(slug, "ready"), title: "Try a phone", about: "Scan a pass and see the table’s screen" },
];

/** @param {import("./screens.js").ScreenProps} props */
export default function More({ slug }) {
  const tiles = listed(LEAGUE_SCREENS).map((screen) => ({ ...screen, href: leagueLink(slug, screen.path) }));
  return html`<h1>More</h1>
    ${h(Tiles, { tiles })}
    <h2>For the room</h2>
    ${h(Tiles, { tiles: roomTiles(slug) })}
    <h2>You and Upcard</h2>
    ${h(Tiles, { tiles: [{ href: "/organizer", title: "All leagues" }, ...installTiles()] })}`;
}
