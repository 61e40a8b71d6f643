// For tsc alone: no page loads this file.

/** @import { Live } from "../client/live.js" */

/**
 * What a league's screen is given. `live.league.value` is never null while it is shown.
 * @typedef {{slug: string, live: Live, params: Record<string, string>}} ScreenProps
 */

export {};
