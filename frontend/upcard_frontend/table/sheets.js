// Everything that is not needed for the first hand is in extras/, fetched a moment later.

import { signal } from "../vendor/signals.js";

/** @typedef {"hands" | "more" | "final" | "score" | "dealer" | "fix" | "tonight" | "sync" | "pass" | "complaint" | "names"} SheetName */

/** The sheet that is open. */
export const sheet = signal(/** @type {SheetName | null} */ (null));

export const extras = signal(/** @type {typeof import("./extras/index.js") | null} */ (null));

/** True if they could not be fetched. A browser does not try a failed module again until the page is reloaded. */
export const extrasFailed = signal(false);

/** The extras, which are fetched now if need be. Null until they come. */
export function needExtras() {
  if (!extras.value) {
    import("./extras/index.js").then(
      (module) => (extras.value = module),
      () => (extrasFailed.value = true),
    );
  }
  return extras.value;
}

/** @param {SheetName | null} name */
export function open(name) {
  sheet.value = name;
}

// On plain http nothing else fetches them before the Wi-Fi dies.
setTimeout(needExtras, 1500);
