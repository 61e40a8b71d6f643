// Sheets that outlive the button that opened them, so that what is typed in one survives the screen changing
// underneath it, as when the Wi-Fi drops or the room moves on to the next game.

import { h } from "../client/html.js";
import { useEffect } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";

const open = signal(/** @type {import("../client/html.js").VNode[]} */ ([]));
let opened = 0;

/**
 * Opens a sheet over any others. Its props are not given again, so it must read what changes from signals.
 * @template {{onClose: () => void}} Props
 * @param {import("../vendor/preact.js").FunctionComponent<Props>} component @param {Omit<Props, "onClose">} props
 */
export function showSheet(component, props) {
  function onClose() {
    open.value = open.value.filter((other) => other !== sheet);
  }
  const sheet = h(component, /** @type {any} */ ({ ...props, onClose, key: ++opened }));
  open.value = [...open.value, sheet];
}

function closeAll() {
  open.value = [];
}

/** Where the sheets are drawn. They go when it does. */
export function Sheets() {
  useEffect(() => closeAll, []);
  return open.value;
}
