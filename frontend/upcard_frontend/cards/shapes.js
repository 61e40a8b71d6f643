// The shapes of what a phone keeps, for tsc alone: no page loads this file.

/** @import { Doubt } from "../client/clock.js" */
/** @import { GameDetail, Line, Scorecard, ScorecardAnswer } from "../client/shapes.js" */

/**
 * Which game a card is for. A table and the organizer keep separate cards even in one browser.
 * @typedef {object} Place
 * @property {"table" | "organizer" | "quick"} keeper a quick game's card is never sent
 * @property {string} league
 * @property {number} week
 * @property {number} round
 * @property {Scorecard["teams"]} teams `b` is null for a bye
 */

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
 * @property {number} version 0 until this phone writes on it
 * @property {Scorecard | null} written that version exactly, so that sending it again is a true repeat
 * @property {number} stored the highest version that the server has acknowledged
 * @property {(Pick<ScorecardAnswer, "problem" | "detail"> & {game: GameDetail | null, at: number}) | null} answer
 * @property {Refused | null} refused
 * @property {string[]} undone the times of undone hands, which the hands entered in their place keep
 * @property {boolean} overtaken another phone has changed the score since this one's last tap
 * @property {Doubt[]} doubts
 * @property {number} writtenAt
 * @property {{order: string[], typed: number}} [dealing] seats such as "a0" from the first dealer round, as told
 *   when the card had this many score lines
 * @property {boolean} [putAside] the table has left it to the organizer, or given up on one that was refused
 * @property {string} [change] names the last write to storage
 */

/** @typedef {Place & CardState} Card */

export {};
