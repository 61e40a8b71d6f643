// The API's shapes, for tsc alone: no page loads this file. Times are RFC 3339, and dates are "2027-01-11".

/** @typedef {number} TeamId */
/** @typedef {"a" | "b"} Side */
/** @typedef {{a: number, b: number}} Score */
/** @typedef {{id: number, name: string}} Player */
/** @typedef {{id: TeamId, name: string, players: Player[], withdrawn_week: number | null}} Team */

/**
 * @typedef {object} Rules
 * @property {boolean} stick_the_dealer
 * @property {number} loner_euchred_points
 * @property {number} shutout_euchre_points
 * @property {number | null} lone_defender_points
 * @property {number} renege_points
 * @property {number} renege_against_loner_points
 * @property {number} target
 * @property {boolean} cap_points_at_target
 * @property {number | null} game_minutes
 * @property {number} break_minutes
 * @property {number} last_hand_seconds
 * @property {number} games_per_night
 * @property {number} bye_points_for
 * @property {number} bye_points_against
 * @property {number} regular_weeks
 * @property {boolean} playoffs
 * @property {"season" | "playoffs"} league_prize_goes_to
 * @property {string} weekly_prize
 * @property {string} player_prize
 * @property {string} league_prize
 */

/**
 * @typedef {object} CalendarWeek
 * @property {number} number
 * @property {string} date
 * @property {"open" | "closed" | "cancelled"} status
 * @property {boolean} playoff
 * @property {boolean} begun
 * @property {string | null} active_at
 * @property {string | null} closed_at
 */

/**
 * @typedef {object} League
 * @property {string} slug
 * @property {string} name
 * @property {string} timezone
 * @property {string} first_night
 * @property {Rules} rules
 * @property {number} revision
 * @property {number} current_week
 * @property {Team[]} teams
 * @property {CalendarWeek[]} weeks
 * @property {string | null} previous
 * @property {string | null} next
 */

/** @typedef {"made" | "march" | "euchred" | "shutout"} HandResult */
/** @typedef {{kind: "hand", at: string, maker: Side, result: HandResult, alone?: boolean, defended_alone?: boolean}} HandLine */
/** @typedef {{kind: "renege", at: string, by: Side, against_loner?: boolean}} RenegeLine */
/** @typedef {{kind: "misdeal", at: string}} MisdealLine */
/** @typedef {{kind: "score", at: string, a: number, b: number}} ScoreLine */
/** @typedef {(HandLine | RenegeLine | MisdealLine | ScoreLine) & {counted?: boolean}} Line */

/**
 * @typedef {object} Scorecard
 * @property {number} version
 * @property {{a: TeamId, b: TeamId | null}} teams
 * @property {Record<string, number>} seen
 * @property {Line[]} lines
 * @property {Line[]} [struck]
 * @property {string} [started_at]
 * @property {boolean} [done]
 * @property {boolean} [clock_unsure]
 */

/**
 * @typedef {object} ScorecardAnswer
 * @property {number} stored
 * @property {GameDetail | null} game
 * @property {null | "pairing_clash" | "week_closed"} problem
 * @property {string | null} detail
 * @property {string} now
 */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {number} week
 * @property {number} round
 * @property {number} table
 * @property {{a: TeamId, b: TeamId}} teams
 * @property {Score} score
 * @property {"waiting" | "playing" | "tiebreak" | "time_up" | "disputed" | "final"} status
 * @property {TeamId | null} winner
 * @property {null | "target" | "time" | "tiebreak" | "ruling" | "forfeit"} ended_by
 * @property {string | null} deadline
 * @property {Record<string, number>} seen
 * @property {boolean} room_clock
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {null | {forfeit: null | Side | "both"}} ruling
 * @property {string | null} heard_at
 * @property {boolean} set_aside
 */

/** @typedef {{card: string, version: number, score: Score, lines: Line[], struck: Line[], done: boolean}} Version */
/** @typedef {Game & {lines: Line[], struck: Line[], done: boolean, versions: Version[]}} GameDetail */

/**
 * @typedef {object} History
 * @property {{card: string, version: number, received_at: string, device: string, score: Score, lines: Line[], done: boolean}[]} cards
 * @property {{at: string, who: string, what: string}[]} activity
 */

/** @typedef {{started_at: string, paused: boolean, seconds_left: number | null, break_ends_at: string | null}} Clock */
/** @typedef {{at: string, cards: {team: TeamId, card: string | null}[], trade: null | {from: TeamId, to: TeamId}}} Draw */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {Game[]} games
 * @property {TeamId | null} bye
 * @property {string | null} deadline
 * @property {TeamId[] | null} present
 * @property {TeamId[]} absent
 * @property {TeamId[]} unaccounted
 * @property {Clock | null} clock
 * @property {Draw | null} draw
 */

/**
 * @typedef {object} Row
 * @property {TeamId} team
 * @property {string} name
 * @property {number} rank
 * @property {number} wins
 * @property {number} losses
 * @property {number} byes
 * @property {number} points_for
 * @property {number} points_against
 * @property {number} plus_minus
 * @property {boolean} tied
 * @property {boolean} eligible
 * @property {string | null} tie_break
 */

/** @typedef {{team: TeamId, decided_by: "wins" | "points" | "plus_minus" | "card_draw", reason: string}} Winner */
/** @typedef {{cards: {team: TeamId, rank: string}[], by_app: boolean, void: boolean}} CardDraw */
/** @typedef {{label: string, method: string, path: string, body: any, previews: boolean}} Choice */

/**
 * @typedef {object} Attention
 * @property {string} key
 * @property {string} kind
 * @property {string} message
 * @property {number | null} round
 * @property {number | null} game
 * @property {TeamId[]} teams
 * @property {boolean} blocks_close
 * @property {Choice[]} choices
 */

/**
 * @typedef {object} Week
 * @property {number} number
 * @property {string} date
 * @property {"open" | "closed" | "cancelled"} status
 * @property {boolean} playoff
 * @property {Rules} rules
 * @property {number} revision
 * @property {string | null} closed_at
 * @property {Round[]} rounds
 * @property {Row[]} standings
 * @property {Winner | null} winner
 * @property {Attention[]} needs_attention
 * @property {TeamId[]} attendance
 * @property {boolean} checked_in
 * @property {{pairs: number, joker: boolean}} deck
 * @property {TeamId[]} had_bye
 * @property {TeamId[]} level
 * @property {CardDraw[]} card_draws
 * @property {Playoffs | null} bracket
 */

/** @typedef {{week: number, wins: number, losses: number, byes: number, missed: number, points_for: number, plus_minus: number, won: boolean}} WeekRecord */
/** @typedef {Row & {weeks: WeekRecord[]}} SeasonRow */
/** @typedef {{goes_to: "season" | "playoffs", text: string, team: TeamId | null}} LeaguePrize */

/**
 * @typedef {object} Standings
 * @property {SeasonRow[]} standings
 * @property {Winner | null} winner
 * @property {boolean} finished
 * @property {TeamId[][]} level
 * @property {CardDraw[]} card_draws
 * @property {LeaguePrize} prize
 * @property {{week: number, date: string, winner: Winner | null, players: string[], row: Row | null}[]} weekly_winners
 */

/**
 * @typedef {object} Match
 * @property {TeamId | null} a
 * @property {TeamId | null} b
 * @property {{a: number | null, b: number | null}} seeds
 * @property {"waiting" | "rest" | "walkover" | "empty" | "game"} state
 * @property {Game | null} game
 * @property {TeamId | null} winner
 */

/**
 * @typedef {object} Playoffs
 * @property {number} week
 * @property {TeamId[]} seeds
 * @property {TeamId | null} champion
 * @property {boolean} started
 * @property {boolean} finished
 * @property {string[]} warnings
 * @property {LeaguePrize} prize
 * @property {{number: number, name: string, matches: Match[]}[]} rounds
 */

/** @typedef {{id: number, team: TeamId | null, token: string, code: string, url: string, qr: string}} Pass */
/**
 * @typedef {{signed_in: boolean, owner: boolean, name: string | null, needs_setup: boolean,
 *   moved: {was: string, now: string} | null, disk_is_temporary: boolean}} Session
 */

export {};
