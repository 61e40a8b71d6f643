import { html } from "../client/html.js";

/** @import { Prompt } from "./phone/shapes.js" */

/** The one thing that the table most needs to be told. @param {{prompt: Prompt | null | undefined}} props */
export function PromptLine({ prompt }) {
  return html`<div role="status">
    ${
      prompt &&
      html`<div class="prompt ${prompt.tone ?? ""}">
        <p>${prompt.text}</p>
        ${prompt.action && html`<button class="button" onClick=${prompt.action.run}>${prompt.action.label}</button>`}
      </div>`
    }
  </div>`;
}
