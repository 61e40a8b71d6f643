import { h, html } from "../client/html.js";
import { Suit } from "../kit/suit.js";

/** @import { Action } from "./phone/shapes.js" */

/** The key that was pressed has gone, and a keyboard needs somewhere to go on from. @param {HTMLElement | null} card */
function takeLostFocus(card) {
  requestAnimationFrame(
    () => document.activeElement === document.body && card?.focus({ preventScroll: true }),
  );
}

/** A large playing card that takes the place of the keys. @param {{suit?: string, label: string, kind?: string, children?: unknown}} props */
export const FaceCard = ({ suit = "S", label, kind = "", children }) =>
  html`<section class="face ${kind}" tabindex="-1" ref=${takeLostFocus} aria-label=${label}>${h(Suit, { suit })}${children}${h(Suit, { suit })}</section>`;

/** @param {Action | null | undefined | false} action @param {string} [kind] */
export const actionButton = (action, kind = "primary big") =>
  action && html`<button class="button wide ${kind}" onClick=${action.run}>${action.label}</button>`;
