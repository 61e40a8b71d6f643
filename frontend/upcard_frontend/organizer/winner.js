import { html } from "../client/html.js";
import { teamName } from "../league/teams.js";

/** @import { League } from "../client/shapes.js" */

/** A title's holder, with why they won and what they get. @param {{league: League, won: import("../league/prizes.js").Title, children?: unknown}} props */
export function Winner({ league, won: { title, team, players, reason, prize, note }, children }) {
  const name = teamName(league, team);
  return html`<section class="card baize winner" aria-label=${title}>
    <p class="eyebrow">${title}</p>
    <h2>${name}</h2>
    ${players !== name && html`<p class="muted">${players}</p>`}
    <p>${reason}</p>
    ${children}
    ${prize && html`<p class="winner-prize">${prize}</p>`}
    ${note && html`<p>${note}</p>`}
  </section>`;
}
