// An accidental double tap must make one hand, and must not press whatever appears under the finger.

import { signal } from "../vendor/signals.js";

const DOUBLE_TAP = 500;

/** True for a moment after a tap has done something. */
export const settling = signal(false);
let timer = 0;

export function settle() {
  settling.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    settling.value = false;
  }, DOUBLE_TAP);
}

/** Props for an element within which each press of a button is followed by a moment's deafness. */
export const steadied = () => ({
  "aria-disabled": settling.value || undefined,
  onClickCapture(/** @type {MouseEvent} */ event) {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    if (!settling.value) return settle();
    event.preventDefault();
    event.stopPropagation();
  },
});
