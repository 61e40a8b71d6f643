// For tsc alone: no page loads this file.

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

/**
 * What each of a league's public pages is given.
 * @typedef {{live: Live, league: League, params: Record<string, string>}} PageProps
 */

export {};
