import { html } from "../client/html.js";

/**
 * A message that stays on the page. A bad one is announced at once.
 * @param {{tone?: "info" | "good" | "warn" | "bad", title?: string, children?: unknown}} props
 */
export function Notice({ tone = "info", title, children }) {
  return html`<div class="notice ${tone}" role=${tone === "bad" ? "alert" : "status"}>
    ${title && html`<strong>${title}</strong>`}
    ${children && html`<div>${children}</div>`}
  </div>`;
}
