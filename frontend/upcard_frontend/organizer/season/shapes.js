// The API's shapes that only these screens read.

/**
 * @typedef {object} Prize
 * @property {string} key
 * @property {"team" | "player" | "league"} kind
 * @property {number | null} week null for the league's prize
 * @property {number} team
 * @property {string} recipient
 * @property {string} text
 * @property {string | null} handed_at
 * @property {boolean} stands false if it went to a team that is no longer the winner
 */

/**
 * @typedef {object} Complaint
 * @property {number} id
 * @property {number} week
 * @property {string} text
 * @property {string} raised_by
 * @property {"open" | "warned" | "disqualified" | "dismissed"} outcome
 */

/**
 * @typedef {object} TeamConduct
 * @property {number} team
 * @property {string} name
 * @property {string | null} prompt
 * @property {Complaint[]} complaints
 * @property {{id: number, week: number, season: boolean}[]} disqualifications
 */

/**
 * What the night screen gives its widgets.
 * @typedef {{slug: string, live: import("../../client/live.js").Live, week: {number: number}}} WidgetProps
 */

export {};
