import { leaguePath } from "../client/api.js";
import { html } from "../client/html.js";

/** A calendar can subscribe only where Upcard is hosted, which https is the sign of. @param {{slug: string}} props */
export function CalendarLink({ slug }) {
  const path = `${leaguePath(slug)}/calendar.ics`;
  return location.protocol === "https:"
    ? html`<a href="webcal://${location.host}${path}">Subscribe to the calendar</a>`
    : html`<a href=${path}>Get a copy of the calendar</a>`;
}
