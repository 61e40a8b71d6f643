import { h, html } from "../client/html.js";
import { SUITS, Suit } from "./suit.js";

const suits = () => html`<div class="state-suits">
  ${Object.keys(SUITS).map((suit, turn) => html`<span style=${{ "--turn": turn }}>${h(Suit, { suit })}</span>`)}
</div>`;

/**
 * Nothing here yet: say what will fill it. Children are the action that does.
 * @param {{title: string, message?: string, children?: unknown}} props
 */
export function Empty({ title, message, children }) {
  return html`<div class="state">
    ${suits()}<strong class="display">${title}</strong>${message && html`<p>${message}</p>`}${children}
  </div>`;
}

/** @param {{label?: string, children?: unknown}} props */
export function Loading({ label = "Shuffling…" }) {
  return html`<div class="state loading" role="status">${suits()}<p>${label}</p></div>`;
}

/**
 * Something could not be loaded.
 * @param {{error: unknown, title?: string, onRetry?: () => void}} props `error` is an Error or a sentence
 */
export function Failed({ error, title = "That didn’t load", onRetry }) {
  const retry =
    onRetry && html`<button type="button" class="button" onClick=${() => onRetry()}>Try again</button>`;
  const message = error instanceof Error ? error.message : String(error);
  return html`<div role="alert">${h(Empty, { title, message }, retry)}</div>`;
}

/** What stands in for an answer that has not come. @param {unknown} error @param {() => void} [onRetry] */
export const awaiting = (error, onRetry) => (error ? h(Failed, { error, onRetry }) : h(Loading, {}));
