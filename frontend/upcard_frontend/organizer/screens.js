// Every screen of the organizer's app. Its module's default export is the component.

/** @import { Live } from "../client/live.js" */

/**
 * What a league's screen is given. `live.league.value` is never null while it is shown.
 * @typedef {{slug: string, live: Live, params: Record<string, string>}} ScreenProps
 */

/**
 * @typedef {object} Screen
 * @property {string} path may hold `:params`
 * @property {string} title names the browser's tab and the link; the screen draws its own h1
 * @property {() => Promise<{default: import("../vendor/preact.js").ComponentType<any>}>} load
 * @property {"tab" | "more"} [menu] where it is linked from: a phone has room for four tabs
 * @property {boolean} [ownerOnly] hides the link from co-organizers
 */

/** A league's screens, at /organizer/{slug}/{path}, in the menu's order. @type {Screen[]} */
export const LEAGUE_SCREENS = [
  // Tabs: Night, Teams, Season, Playoffs
  // More
];

/** Screens of the whole install, at /organizer/-/{path}. They are given `{params}`. @type {Screen[]} */
export const INSTALL_SCREENS = [
  // The owner's and the organizer's own
];
