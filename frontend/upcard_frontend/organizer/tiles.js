import { html } from "../client/html.js";

/** @typedef {{href: string, title: string, about?: string}} Tile */

/** A menu of large links. @param {{tiles: Tile[]}} props */
export function Tiles({ tiles }) {
  return html`<ul class="tiles">
    ${tiles.map(
      ({ href, title, about }) => html`<li key=${href}>
        <a class="card" href=${href}><strong>${title}</strong>${about && html`<small class="muted">${about}</small>`}</a>
      </li>`,
    )}
  </ul>`;
}
