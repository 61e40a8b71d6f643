import { signal } from "../../vendor/signals.js";

/** @typedef {"hands" | "more" | "final" | "score" | "dealer" | "fix" | "tonight" | "standings" | "sync" | "pass" | "complaint" | "names"} SheetName */

/** The sheet that is open. While there is one, the phone stays in its game. */
export const sheet = signal(/** @type {SheetName | null} */ (null));

/** @param {SheetName | null} name */
export function open(name) {
  sheet.value = name;
}
