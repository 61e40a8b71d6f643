import { html } from "../client/html.js";

/** What the referee says, or what it needs next. @param {import("./verdicts.js").Verdict} props */
export function Says({ headline, reasons }) {
  return html`<div class="verdict" role="status">
    <strong class="display">${headline}</strong>
    <p class="small">${reasons.join(" ")}</p>
  </div>`;
}
