import { Unreachable } from "../client/api.js";
import { h, html } from "../client/html.js";
import { awaiting, Empty } from "./states.js";

/** @import { Live } from "../client/live.js" */

/** The whole page, until a league has been heard of. @param {{live: Live}} props */
export function AbsentLeague({ live }) {
  const missing = h(
    Empty,
    { title: "No league at this address", message: "Check the link, or ask your organizer for it." },
    html`<a class="button" href="/">Go to Upcard’s front page</a>`,
  );
  return html`<main class="page">
    <h1 class="visually-hidden">Upcard</h1>
    ${live.missing.value ? missing : awaiting(live.unreachable.value && new Unreachable())}
  </main>`;
}
