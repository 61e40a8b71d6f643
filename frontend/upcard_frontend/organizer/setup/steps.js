import { html } from "../../client/html.js";

const STEPS = ["League", "Teams", "Passes"];

/** How far set-up has come. @param {{at: string}} props */
export function Steps({ at }) {
  return html`<ol class="setup-steps" aria-label="Set-up">
    ${STEPS.map((step) => html`<li aria-current=${step === at ? "step" : undefined}>${step}</li>`)}
  </ol>`;
}
