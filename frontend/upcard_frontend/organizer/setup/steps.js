import { html } from "../../client/html.js";
import { entrantWords } from "../../league/format.js";

/** How far set-up has come, counted from 0. @param {{at: number, rules: import("../../client/shapes.js").Rules}} props */
export function Steps({ at, rules }) {
  const steps = ["Rules", entrantWords(rules).Many, "Passes"];
  return html`<ol class="setup-steps" aria-label="Set-up">
    ${steps.map((step, index) => html`<li aria-current=${index === at ? "step" : undefined}>${step}</li>`)}
  </ol>`;
}
