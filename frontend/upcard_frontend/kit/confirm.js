import { h, html, render } from "../client/html.js";
import { Sheet } from "./sheet.js";

/**
 * Asks before something that is hard to take back. Resolves to whether the person agreed.
 * @param {{title: string, message?: unknown, action: string, cancel?: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, message, action, cancel = "Cancel", danger = false }) {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    /** @param {boolean} agreed */
    const answer = (agreed) => {
      render(null, host);
      host.remove();
      resolve(agreed);
    };
    const body = html`
      ${message && html`<div class="stack tight">${message}</div>`}
      <div class="row">
        <button type="button" class="button grow" onClick=${() => answer(false)}>${cancel}</button>
        <button type="button" class="button primary grow ${danger ? "danger" : ""}" onClick=${() => answer(true)}>${action}</button>
      </div>`;
    render(h(Sheet, { title, onClose: () => answer(false) }, body), host);
  });
}
