import { h, html } from "../client/html.js";
import { Empty } from "../kit/states.js";

/** @param {{league: import("../client/shapes.js").League, what?: string}} props */
export function NoSuchPage({ league, what = "page" }) {
  const back = html`<a class="button" href="/l/${league.slug}">See tonight</a>`;
  return h(Empty, { title: `This league has no such ${what}` }, back);
}
