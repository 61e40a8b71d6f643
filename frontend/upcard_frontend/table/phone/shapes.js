// The shapes that the phone passes to its screens, for tsc alone: no page loads this file.

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Pairing } from "../../league/sides.js" */
/** @import { Stage } from "../../league/stage.js" */
/** @import { CalendarWeek, Game, League, Round, Rules, Side, Week } from "../../client/shapes.js" */

/** @typedef {{token: string, league?: string, team?: number | null, revoked?: boolean, untried?: boolean}} HeldPass */
/** @typedef {{week: number, round: number}} Position */
/** @typedef {{name: string, players: string[]}} Partnership one side of a table */

/**
 * One team's night, as far as this phone knows it. With rotating partners, a team is one player.
 * @typedef {object} Night
 * @property {League} league
 * @property {number} team
 * @property {number} number the week's
 * @property {Week | null} week null if the phone has not been online since it began
 * @property {Rules} rules
 * @property {boolean} playoff
 * @property {boolean} open
 * @property {number} now
 * @property {Turn[]} turns one a round
 */

/**
 * What the team does in one round.
 * @typedef {object} Turn
 * @property {number} number
 * @property {Round | undefined} round
 * @property {Card | null} card for a game or a bye, written or still blank; null until the opponent is known
 * @property {Game | null} game the card's game on the server
 * @property {Game | null} drawn the game that the server has for the team, which may be another
 * @property {Pairing | null} seat that game, or the bye that the server has for the team
 * @property {Game | null} setAside the playoff game that a correction took from the team
 * @property {Stage | null} stage null unless there is a game to score
 */

/**
 * A league's game or a quick one, with all that the table screen needs to score it.
 * @typedef {object} GameAtTable
 * @property {Card} card
 * @property {Game | null} game
 * @property {Stage} stage
 * @property {Rules} rules
 * @property {Record<Side, Partnership>} teams
 * @property {Side[]} sides from left to right
 * @property {CalendarWeek | null} otherNight the game's night, if the table is to be asked before it begins there
 */

/** @typedef {{label: string, run: () => unknown}} Action */
/** @typedef {{text: string, tone?: "warn" | "bad", action?: Action | null, choices?: Action[]}} Prompt */

/** @typedef {(card: Card) => Card | Question} Step */
/** @typedef {{title: string, lines: string[], answers: {label: string, step?: Step}[]}} Question an answer with no step cancels */

export {};
