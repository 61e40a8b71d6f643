import { h, html } from "../client/html.js";
import { installTiles, leagueTiles, roomTiles, seasonTiles } from "./menu.js";
import { Tiles } from "./tiles.js";

/** @param {import("./screens.js").ScreenProps} props */
export default function More({ slug }) {
  return html`<h1>More</h1>
    ${h(Tiles, { tiles: [...seasonTiles(slug), ...leagueTiles(slug)] })}
    <h2>For the room</h2>
    ${h(Tiles, { tiles: roomTiles(slug) })}
    <h2>You and Upcard</h2>
    ${h(Tiles, { tiles: [{ href: "/organizer", title: "All leagues" }, ...installTiles()] })}`;
}
