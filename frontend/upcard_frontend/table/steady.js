// An accidental double tap must make one hand, and must not press whatever appears under the finger.

import { useLayoutEffect } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";

const DOUBLE_TAP = 500;

/** True for a moment after a tap has done something. */
const settling = signal(false);
let timer = 0;

function settle() {
  settling.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    settling.value = false;
  }, DOUBLE_TAP);
}

/** For what can change with no tap on this phone, just as a finger comes down. @param {unknown} shown */
export function useSettling(shown) {
  useLayoutEffect(() => settle, [shown]);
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
