// The shapes of what a phone keeps, for tsc alone: no page loads this file.
// Cards that the first release stored are read as they are, so every property added since is optional.

/** @import { Doubt } from "../client/clock.js" */
/** @import { Line, Score, Scorecard, ScorecardAnswer, Side } from "../client/shapes.js" */

/**
 * Which game a card is for. A table and the organizer keep separate cards even in one browser.
 * @typedef {object} Place
 * @property {"table" | "organizer" | "quick"} keeper a quick game's card is never sent
 * @property {string} league
 * @property {number} week
 * @property {number} round
 * @property {Scorecard["teams"]} teams `b` is null for a bye
 * @property {Scorecard["partners"]} [partners] where they rotate
 * @property {number} [table] where the tables seat themselves
 * @property {number} [kept_by] the team whose phone this is
 */

/** @typedef {Pick<Place, "week" | "round" | "teams" | "partners">} Seats */

/** @typedef {Score & {hands?: number, winner?: Side}} Typed */

/** @typedef {{lines: Line[], struck: Line[], done: boolean}} Contents */

/** @typedef {{status: number, message: string, version: number, token: string | null}} Refused */

/**
 * @typedef {object} CardState
 * @property {string} key where it is stored, made from its place
 * @property {string} id its name on the server
 * @property {Line[]} lines as shown: this phone's, or adopted from the server
 * @property {Line[]} struck
 * @property {Record<string, number>} seen
 * @property {boolean} done
 * @property {string} [started_at]
 * @property {boolean} [clock_unsure]
 * @property {Seats} [moved_from]
 * @property {boolean} [withdrawn]
 * @property {number} version 0 until this phone writes on it
 * @property {Scorecard | null} written that version exactly, so that sending it again is a true repeat
 * @property {number} stored the highest version that the server has acknowledged
 * @property {(Omit<ScorecardAnswer, "stored" | "now"> & {at: number}) | null} answer
 * @property {Refused | null} refused
 * @property {string[]} undone the times of undone hands, which the hands entered in their place keep
 * @property {number} [undoneAt] when the last of them was undone
 * @property {boolean} overtaken another phone has changed the card since this one's player last acted
 * @property {Contents} [remembered] while it is overtaken, the card as that player left it
 * @property {{at: string, contents: Contents}} [rememberedBefore] the same, from before the player's line at that time
 * @property {{score: Score, winner: Side | null, at: number}} [shown] the result that the table was shown
 * @property {boolean} [movedHere] another phone moved the game, and the table has yet to see that
 * @property {Doubt[]} doubts
 * @property {number} writtenAt
 * @property {{order: string[], typed: number}} [dealing] seats such as "a0" from the first dealer round, as told
 *   when the card had this many score lines
 * @property {boolean} [putAside] the table has left it to the organizer, or given up on one that was refused
 * @property {string} [change] names the last write to storage
 */

/** @typedef {Place & CardState} Card */

export {};
