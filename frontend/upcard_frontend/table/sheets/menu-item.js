import { html } from "../../client/html.js";

/** @param {string} label @param {() => unknown} run */
export const menuItem = (label, run) => html`<button class="menu-item" onClick=${run}>${label}</button>`;
