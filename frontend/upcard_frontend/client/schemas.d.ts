// Generated from server/upcard/api/schemas by `npm run types`. Do not edit.

export type AnySchema =
  | Acceptance
  | Activity
  | Address
  | AddressChange
  | Attendance
  | AttendanceChange
  | Autopilot
  | Award
  | Bearer
  | BracketRound
  | CalendarWeek
  | Cancelling
  | CardDraw
  | CardTeams
  | CardVersion
  | Changes
  | Choice
  | Clock
  | ClockAction
  | ClockRepair
  | Closing
  | ClosingCheck
  | CoOrganizer
  | CoOrganizers
  | Code
  | Complaint
  | ComplaintReceipt
  | Conduct
  | Corrections
  | Countdown
  | DealtCard
  | Deck
  | Dismissal
  | Disqualification
  | Draw
  | DrawnCard
  | Error
  | ErrorDetail
  | Game
  | GameChoice
  | GameLines
  | Health
  | HeldPass
  | History
  | Invitation
  | Invited
  | Joining
  | KeptLeague
  | League
  | LeaguePrize
  | Leagues
  | Ledger
  | Line
  | LineFields
  | ListedLeague
  | Log
  | MachineAddress
  | Match
  | Message
  | Move
  | Named
  | Network
  | NewCardDraw
  | NewComplaint
  | NewDate
  | NewDisqualification
  | NewDraw
  | NewInvitation
  | NewLeague
  | NewPass
  | NewRuling
  | NewSingle
  | NewSubstitute
  | NewTeam
  | NextSeason
  | Nothing
  | Notice
  | Outing
  | Pairs
  | PaperGame
  | PaperRound
  | PaperSheet
  | Partners
  | Pass
  | Passes
  | PasswordChange
  | Pick
  | Place
  | Player
  | PlayerChange
  | Playoffs
  | Predecessor
  | Prize
  | PrizeDecision
  | PublicAddress
  | ReadRow
  | Receipt
  | ReceivedVersion
  | Replacement
  | Restore
  | Roster
  | RosterPlayer
  | RosterTeam
  | Round
  | Row
  | RowCorrection
  | RuleChanges
  | Rules
  | Ruling
  | Scorecard
  | SeasonRow
  | Seating
  | Secret
  | Seeding
  | SeedingPreview
  | Session
  | Settings
  | SettingsPreview
  | Setup
  | ShownRuling
  | SidePrize
  | SidePrizeWon
  | Sides
  | SignIn
  | SignedUpTeam
  | SignupColumn
  | Signups
  | SkippedRow
  | Slots
  | Standings
  | Statistics
  | Step
  | Substitute
  | Table
  | Team
  | TeamConduct
  | TeamFigures
  | TeamGames
  | TeamName
  | TeamWeek
  | Teams
  | Token
  | Tokens
  | Trade
  | TwoSides
  | TypedScore
  | Undecided
  | Update
  | Warning
  | Week
  | WeeklyWinner
  | Winner
  | Withdrawal;
export type Line = import("./shapes.js").Line;

export interface Acceptance {
  score?: TypedScore | null;
}
export interface TypedScore {
  a: number;
  b: number;
}
export interface Activity {
  at: string;
  who: string;
  what: string;
}
export interface Address {
  public_address: string | null;
  /**
   * What passes made now would hold.
   */
  in_use: string;
  networks: Network[];
  /**
   * The kind of the first device to reach a laptop.
   */
  first_phone: string | null;
  /**
   * Whether `upcard start` keeps them out.
   */
  can_let_phones_in: boolean;
}
export interface Network {
  address: string;
  kind: "wifi" | "wired" | "other" | "virtual";
  name: string;
}
export interface AddressChange {
  was: string;
  now: string;
}
export interface Attendance {
  /**
   * @maxItems 1000
   */
  teams: number[];
}
export interface AttendanceChange {
  /**
   * @maxItems 1000
   */
  arrived?: number[];
  /**
   * @maxItems 1000
   */
  left?: number[];
  /**
   * The first undrawn round that it holds for. By default, the room's next.
   */
  from_round?: number | null;
}
export interface Autopilot {
  on: boolean;
}
export interface Award {
  key: string;
  title: string;
  teams: number[];
  feat: string;
}
export interface Bearer {
  token: string;
}
export interface BracketRound {
  number: number;
  name: string;
  matches: Match[];
}
export interface Match {
  a: number | null;
  b: number | null;
  seeds: Slots;
  state: "waiting" | "rest" | "walkover" | "empty" | "game";
  game: Game | null;
  winner: number | null;
}
export interface Slots {
  a: number | null;
  b: number | null;
}
export interface Game {
  id: number;
  week: number;
  round: number;
  table: number;
  teams: Sides;
  partners: Sides | null;
  score: Sides;
  status: "waiting" | "playing" | "tiebreak" | "time_up" | "disputed" | "final";
  winner: number | null;
  tie: boolean;
  /**
   * Scores a bye: their partner left.
   */
  excused: number | null;
  /**
   * That count, if the scorecards tell.
   */
  hands: number | null;
  /**
   * How many each made, by id.
   */
  loners: {
    [k: string]: number;
  };
  ended_by: "target" | "hands" | "time" | "tiebreak" | "ruling" | "forfeit" | null;
  deadline: string | null;
  /**
   * This table's own. `deadline` includes it.
   */
  added_seconds: number;
  seen: {
    [k: string]: number;
  };
  room_clock: boolean;
  paused: boolean;
  /**
   * Ruled on or closed: scorecards no longer change it.
   */
  locked: boolean;
  ruling: Ruling | null;
  heard_at: string | null;
  set_aside: boolean;
}
export interface Sides {
  a: number;
  b: number;
}
export interface Ruling {
  forfeit: "a" | "b" | "both" | null;
}
export interface CalendarWeek {
  number: number;
  date: string;
  start_time: string | null;
  status: "open" | "closed" | "cancelled";
  playoff: boolean;
  /**
   * It keeps rules that have since been changed.
   */
  old_rules: boolean;
  begun: boolean;
  active_at: string | null;
  closed_at: string | null;
}
export interface Cancelling {
  /**
   * Even though the night has games.
   */
  force?: boolean;
}
export interface CardDraw {
  number: number;
  cards: DrawnCard[];
  by_app: boolean;
  void: boolean;
}
export interface DrawnCard {
  team: number;
  rank: "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K" | "A";
}
export interface CardTeams {
  a: number;
  /**
   * Null: we drew the joker.
   */
  b: number | null;
}
export interface CardVersion {
  lines: Line[];
  struck: Line[];
  done: boolean;
  card: string;
  version: number;
  score: Sides;
  /**
   * The team whose phone it is on.
   */
  kept_by: number | null;
  by_organizer: boolean;
}
export interface Changes {
  changes: string[];
  /**
   * What has been played or decided, and would not stand.
   */
  overturns: string[];
}
export interface Choice {
  label: string;
  method: string;
  path: string;
  body: {
    [k: string]: unknown;
  };
  /**
   * Worth sending with ?preview=true first.
   */
  previews: boolean;
  /**
   * It takes ?preview=true, worth sending or not.
   */
  has_preview: boolean;
}
export interface Clock {
  started_at: string;
  paused: boolean;
  seconds_left: number | null;
  break_ends_at: string | null;
}
export interface ClockAction {
  action: "start" | "pause" | "resume" | "end" | "add" | "reset";
  at?: string | null;
  minutes?: number;
  game?: number | null;
}
export interface ClockRepair {
  /**
   * As in the `clock_jump` notice's choice.
   */
  jump: number;
}
export interface Closing {
  accept_time_up?: boolean;
  accept_absences?: boolean;
}
export interface ClosingCheck {
  obstacles: Notice[];
  doubts: Notice[];
  winner: Winner | null;
  /**
   * Of a playoff night.
   */
  champion: number | null;
}
export interface Notice {
  key: string;
  kind: string;
  message: string;
  round: number | null;
  game: number | null;
  teams: number[];
  blocks_close: boolean;
  choices: Choice[];
}
export interface Winner {
  team: number;
  decided_by: "wins" | "points" | "plus_minus" | "card_draw";
  reason: string;
}
export interface CoOrganizer {
  id: number;
  name: string;
}
export interface CoOrganizers {
  organizers: CoOrganizer[];
  invitations: Invitation[];
}
export interface Invitation {
  id: number;
  name: string;
  expires_at: string;
}
export interface Code {
  code: string;
}
export interface Complaint {
  id: number;
  week: number;
  text: string;
  raised_by: string;
  at: string;
  outcome: "open" | "warned" | "disqualified" | "dismissed";
}
export interface ComplaintReceipt {
  id: string;
}
export interface Conduct {
  teams: TeamConduct[];
}
export interface TeamConduct {
  team: number;
  name: string;
  prompt: string | null;
  complaints: Complaint[];
  disqualifications: Disqualification[];
}
export interface Disqualification {
  id: number;
  week: number;
  season: boolean;
}
export interface Corrections {
  columns?: {
    [k: string]:
      | "team"
      | "player"
      | "players"
      | "surname_first"
      | "first_name"
      | "last_name"
      | "email"
      | "phone"
      | "ignore";
  };
  rows?: {
    [k: string]: RowCorrection;
  };
  encoding?: "windows" | "mac" | "dos" | null;
}
export interface RowCorrection {
  team?: string;
  /**
   * @maxItems 2
   */
  players: string[];
  /**
   * @maxItems 100
   */
  singles?: string[];
}
export interface Countdown {
  round: number;
  game: number | null;
  table: number | null;
  deadline: string | null;
  paused: boolean;
  /**
   * Only while paused.
   */
  seconds_left: number | null;
}
export interface DealtCard {
  team: number;
  card: string | null;
}
export interface Deck {
  pairs: number;
  joker: boolean;
}
export interface Dismissal {
  key: string;
}
export interface Draw {
  at: string;
  cards: DealtCard[];
  trade: Trade | null;
}
export interface Trade {
  from: number;
  to: number;
}
export interface Error {
  error: ErrorDetail;
}
export interface ErrorDetail {
  code: string;
  message: string;
  fields: {
    [k: string]: unknown;
  };
}
export interface GameChoice {
  game: number;
}
export interface GameLines {
  lines: Line[];
  struck: Line[];
  done: boolean;
  id: number;
  week: number;
  round: number;
  table: number;
  teams: Sides;
  partners: Sides | null;
  score: Sides;
  status: "waiting" | "playing" | "tiebreak" | "time_up" | "disputed" | "final";
  winner: number | null;
  tie: boolean;
  /**
   * Scores a bye: their partner left.
   */
  excused: number | null;
  /**
   * That count, if the scorecards tell.
   */
  hands: number | null;
  /**
   * How many each made, by id.
   */
  loners: {
    [k: string]: number;
  };
  ended_by: "target" | "hands" | "time" | "tiebreak" | "ruling" | "forfeit" | null;
  deadline: string | null;
  /**
   * This table's own. `deadline` includes it.
   */
  added_seconds: number;
  seen: {
    [k: string]: number;
  };
  room_clock: boolean;
  paused: boolean;
  /**
   * Ruled on or closed: scorecards no longer change it.
   */
  locked: boolean;
  ruling: Ruling | null;
  heard_at: string | null;
  set_aside: boolean;
  versions: CardVersion[];
}
export interface Health {
  status: "ok";
  disk_is_full: boolean;
}
export interface HeldPass {
  league: string | null;
  team: number | null;
}
export interface History {
  cards: ReceivedVersion[];
  /**
   * How many versions before these did not fit.
   */
  earlier: number;
  activity: Activity[];
}
export interface ReceivedVersion {
  lines: Line[];
  struck: Line[];
  done: boolean;
  card: string;
  version: number;
  score: Sides;
  /**
   * The team whose phone it is on.
   */
  kept_by: number | null;
  by_organizer: boolean;
  received_at: string;
  device: string;
}
export interface Invited {
  name: string;
  league: string;
  slug: string;
}
export interface Joining {
  secret: string;
  name: string;
  password: string;
}
export interface KeptLeague {
  name: string;
  changed_at: string;
}
export interface League {
  slug: string;
  name: string;
  first_night: string;
  start_time: string | null;
  timezone: string;
  rules: Rules;
  revision: number;
  current_week: number;
  previous: string | null;
  next: string | null;
  teams: Team[];
  weeks: CalendarWeek[];
}
export interface Rules {
  stick_the_dealer: boolean;
  loner_euchred_points: number;
  shutout_euchre_points: number;
  lone_defender_points: number | null;
  renege_points: number;
  renege_against_loner_points: number;
  target: number;
  cap_points_at_target: boolean;
  game_minutes: number | null;
  break_minutes: number;
  last_hand_seconds: number;
  games_per_night: number;
  bye_points_for: number;
  bye_points_against: number;
  weekly_prize: string;
  player_prize: string;
  regular_weeks: number;
  playoffs: boolean;
  league_prize_goes_to: "season" | "playoffs";
  league_prize: string;
  hands_per_game: number | null;
  ties: "play_on" | "stand" | "unscored_hand";
  rank_by: "wins" | "points";
  bye_scores_average: boolean;
  best_weeks: number | null;
  /**
   * @maxItems 20
   */
  side_prizes: SidePrize[];
  house_notes: string;
  seating: "cards" | "no_repeats" | "winners_move" | "losers_move";
  partners: "fixed" | "rotating";
}
export interface SidePrize {
  for: "place" | "last" | "most_loners" | "high_game";
  /**
   * Only if it is for a place.
   */
  place?: number;
  prize: string;
}
export interface Team {
  id: number;
  name: string;
  players: Player[];
  withdrawn_week: number | null;
}
export interface Player {
  id: number;
  name: string;
  substitutes: Substitute[];
  predecessors: Predecessor[];
}
export interface Substitute {
  week: number;
  name: string;
}
export interface Predecessor {
  name: string;
  last_week: number;
}
export interface LeaguePrize {
  goes_to: "season" | "playoffs";
  text: string;
  team: number | null;
  /**
   * Came first, but is not eligible.
   */
  passed_from: number | null;
  note: string | null;
}
export interface Leagues {
  leagues: ListedLeague[];
}
export interface ListedLeague {
  slug: string;
  name: string;
  first_night: string;
}
export interface Ledger {
  prizes: Prize[];
  undecided: Undecided[];
}
export interface Prize {
  key: string;
  kind: "team" | "player" | "league" | "side";
  won_for: string | null;
  week: number | null;
  team: number;
  recipient: string;
  text: string;
  handed_at: string | null;
  /**
   * False if it went to someone who no longer wins it.
   */
  stands: boolean;
}
export interface Undecided {
  key: string;
  kind: string;
  message: string;
  round: number | null;
  game: number | null;
  teams: number[];
  blocks_close: boolean;
  choices: Choice[];
  /**
   * The night that it belongs to.
   */
  week: number;
}
export interface LineFields {
  kind: "hand" | "renege" | "misdeal" | "score";
  at: string;
  maker?: "a" | "b";
  result?: "made" | "march" | "euchred" | "shutout";
  alone?: boolean | null;
  defended_alone?: boolean | null;
  /**
   * Which of two partners went alone.
   */
  alone_by?: number | null;
  by?: "a" | "b";
  against_loner?: boolean | null;
  a?: number;
  b?: number;
  /**
   * That a score stands for.
   */
  hands?: number | null;
  /**
   * Of an unscored tie-break hand.
   */
  winner?: "a" | "b" | null;
  counted?: boolean;
}
export interface Log {
  activity: Activity[];
  /**
   * Pass it as `before` for the next page.
   */
  older: number | null;
}
export interface MachineAddress {
  address: string;
}
export interface Message {
  text: string;
}
export interface Move {
  teams: CardTeams;
  partners: Partners | null;
  to: Place;
  /**
   * The one that moved, and those it left.
   */
  cards: string[];
}
export interface Partners {
  a: number | null;
  b: number | null;
}
export interface Place {
  teams: CardTeams;
  /**
   * If they rotate.
   */
  partners?: Partners | null;
  week: number;
  round: number;
}
export interface Named {
  name: string;
}
export interface NewCardDraw {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  cards?: DrawnCard[];
}
export interface NewComplaint {
  /**
   * A random key. Sending it again makes no second complaint.
   */
  id?: string;
  about: number;
  /**
   * The current week, unless given.
   */
  week?: number | null;
  text: string;
}
export interface NewDate {
  date: string;
  start_time?: string | null;
  /**
   * Move them by as many days.
   */
  later_weeks_follow?: boolean;
}
export interface NewDisqualification {
  team: number;
  /**
   * The current week, unless given.
   */
  week?: number | null;
  /**
   * Every later week too, and the league's prize.
   */
  season?: boolean;
}
export interface NewDraw {
  /**
   * @maxItems 500
   */
  pairs?: number[][];
  bye?: number | null;
  /**
   * @maxItems 500
   */
  tables?: Table[];
  /**
   * @maxItems 1000
   */
  byes?: number[];
  redraw?: boolean;
  /**
   * Keep the games there are, and draw the rest.
   */
  around?: boolean;
  force?: boolean;
}
export interface Table {
  teams: TwoSides;
  partners?: TwoSides | null;
  table?: number | null;
}
export interface TwoSides {
  a: number;
  b: number;
}
export interface NewInvitation {
  id: number;
  name: string;
  expires_at: string;
  url: string;
  qr: string;
}
export interface NewLeague {
  /**
   * 409 `doubt` if this may be here already.
   */
  ask?: boolean;
  name: string;
  first_night: string;
  start_time?: string | null;
  timezone: string;
  rules?: RuleChanges | null;
}
export interface RuleChanges {
  stick_the_dealer?: boolean;
  loner_euchred_points?: number;
  shutout_euchre_points?: number;
  lone_defender_points?: number | null;
  renege_points?: number;
  renege_against_loner_points?: number;
  target?: number;
  cap_points_at_target?: boolean;
  game_minutes?: number | null;
  break_minutes?: number;
  last_hand_seconds?: number;
  games_per_night?: number;
  bye_points_for?: number;
  bye_points_against?: number;
  weekly_prize?: string;
  player_prize?: string;
  regular_weeks?: number;
  playoffs?: boolean;
  league_prize_goes_to?: "season" | "playoffs";
  league_prize?: string;
  hands_per_game?: number | null;
  ties?: "play_on" | "stand" | "unscored_hand";
  rank_by?: "wins" | "points";
  bye_scores_average?: boolean;
  best_weeks?: number | null;
  /**
   * @maxItems 20
   */
  side_prizes?: SidePrize[];
  house_notes?: string;
  seating?: "cards" | "no_repeats" | "winners_move" | "losers_move";
  partners?: "fixed" | "rotating";
}
export interface NewPass {
  team?: number | null;
}
export interface NewRuling {
  /**
   * Of an unscored tie-break hand.
   */
  winner?: "a" | "b" | null;
  /**
   * How many each made, by id. Left out, the scorecards' stand.
   */
  loners?: {
    [k: string]: number;
  } | null;
  score?: TypedScore;
  forfeit?: "a" | "b" | "both";
  played?: TypedScore1;
  /**
   * With `forfeit`: who left. Their partner scores a bye.
   */
  left?: number | null;
  /**
   * The ruling that you saw, or null. If another stands: 409 `ruling_changed`.
   */
  replaces?: ShownRuling | null;
  /**
   * Seen by organizers only.
   */
  note?: string | null;
}
/**
 * With `forfeit`: the score so far.
 */
export interface TypedScore1 {
  a: number;
  b: number;
}
export interface ShownRuling {
  score: TypedScore;
  forfeit?: "a" | "b" | "both" | null;
}
export interface NewSingle {
  /**
   * 409 `doubt` if this may be here already.
   */
  ask?: boolean;
  name: string;
  contact?: string;
}
export interface NewSubstitute {
  name: string;
}
export interface NewTeam {
  /**
   * 409 `doubt` if this may be here already.
   */
  ask?: boolean;
  /**
   * Without one, it is named after its players.
   */
  name?: string;
  /**
   * @minItems 1
   * @maxItems 2
   */
  players: string[];
}
export interface NextSeason {
  name: string;
  first_night: string;
  /**
   * Unless given, all that did not withdraw.
   *
   * @maxItems 1000
   */
  teams?: number[] | null;
  /**
   * Unless given, all.
   *
   * @maxItems 2000
   */
  singles?: number[] | null;
}
export interface Nothing {}
export interface Outing {
  id: number;
  week: number;
  round: number;
  opponent: number;
  opponent_partner: number | null;
  partner: number | null;
  status: "waiting" | "playing" | "tiebreak" | "time_up" | "disputed" | "final";
  ended_by: "target" | "hands" | "time" | "tiebreak" | "ruling" | "forfeit" | null;
  won: boolean;
  tie: boolean;
  /**
   * Their partner left, so it scores as a bye.
   */
  excused: boolean;
  score: number[];
  /**
   * The score after each.
   */
  hands: number[][];
  /**
   * It is final, and its hands do not tell its score.
   */
  typed: boolean;
}
export interface Pairs {
  /**
   * Singles' ids. Without it, everyone is paired at random.
   *
   * @minItems 1
   * @maxItems 1000
   */
  pairs?: number[][] | null;
}
export interface PaperGame {
  /**
   * Of an unscored tie-break hand.
   */
  winner?: "a" | "b" | null;
  /**
   * How many each made, by id. Left out, the scorecards' stand.
   */
  loners?: {
    [k: string]: number;
  } | null;
  a: number;
  b: number;
  points_a: number;
  points_b: number;
  partner_a?: number | null;
  partner_b?: number | null;
}
export interface PaperRound {
  /**
   * @maxItems 1000
   */
  games?: PaperGame[];
  bye?: number | null;
  /**
   * @maxItems 1000
   */
  byes?: number[];
}
export interface PaperSheet {
  /**
   * @minItems 1
   * @maxItems 100
   */
  rounds: PaperRound[];
}
export interface Pass {
  token: string;
  id: number;
  team: number | null;
  code: string;
  url: string;
  /**
   * The url as a QR code: an SVG in a data: URI.
   */
  qr: string;
}
export interface Passes {
  passes: Pass[];
}
export interface PasswordChange {
  current: string;
  password: string;
}
export interface Pick {
  card: string;
  version: number;
}
export interface PlayerChange {
  name?: string;
  contact?: string;
}
export interface Playoffs {
  week: number;
  seeds: number[];
  champion: number | null;
  started: boolean;
  finished: boolean;
  warnings: string[];
  prize: LeaguePrize;
  rounds: BracketRound[];
}
export interface PrizeDecision {
  pass_down: boolean;
}
export interface PublicAddress {
  public_address: string | null;
}
export interface ReadRow {
  row: number;
  /**
   * Two, where each player has a row.
   */
  rows: number[];
  text: string;
  team: string;
  players: string[];
  why: string | null;
  /**
   * Skipped only because the roster has it already.
   */
  known: boolean;
  /**
   * Skipped though it reads well, as when refunded.
   */
  optional: boolean;
  doubt: string | null;
}
export interface Receipt {
  stored: number;
  game: GameLines | null;
  problem: "pairing_clash" | "week_closed" | null;
  detail: string | null;
  hold: "withdrawn" | "moved" | "set_aside" | null;
  moved_to: Place | null;
  now: string;
}
export interface Replacement {
  /**
   * The newcomer's first; by default, the current.
   */
  week?: number | null;
  single?: number;
  name?: string;
  contact?: string;
}
export interface Restore {
  restored: KeptLeague[];
  replaced: KeptLeague[];
}
export interface Roster {
  teams: RosterTeam[];
  singles: RosterPlayer[];
}
export interface RosterTeam {
  id: number;
  name: string;
  players: RosterPlayer[];
  withdrawn_week: number | null;
  /**
   * Withdrawing it from this week undoes bringing it back.
   */
  was_withdrawn_week: number | null;
  /**
   * Null until it is decided.
   */
  gives_up_prizes: boolean | null;
}
export interface RosterPlayer {
  id: number;
  name: string;
  substitutes: Substitute[];
  predecessors: Predecessor[];
  contact: string;
}
export interface Round {
  number: number;
  name: string;
  /**
   * By the organizer, not only by the tables' scorecards.
   */
  drawn: boolean;
  games: Game[];
  set_aside: Game[];
  moves: Move[];
  byes: number[];
  /**
   * The first of `byes`.
   */
  bye: number | null;
  deadline: string | null;
  present: number[] | null;
  absent: number[];
  unaccounted: number[];
  draw: Draw | null;
  clock: Clock | null;
}
export interface Row {
  wins: number;
  losses: number;
  ties: number;
  loners: number;
  byes: number;
  missed: number;
  points_for: number;
  plus_minus: number;
  team: number;
  name: string;
  rank: number;
  points_against: number;
  tied: boolean;
  eligible: boolean;
  /**
   * It has left the league by then.
   */
  withdrawn: boolean;
  tie_break: string | null;
  /**
   * A prize or a seed hangs on it.
   */
  tie_break_matters: boolean;
}
export interface Scorecard {
  teams: CardTeams;
  /**
   * If they rotate.
   */
  partners?: Partners | null;
  version: number;
  /**
   * Where tables seat themselves.
   */
  table?: number | null;
  seen?: {
    [k: string]: number;
  };
  started_at?: string | null;
  done?: boolean | null;
  /**
   * The lines' times may be wrong.
   */
  clock_unsure?: boolean;
  /**
   * The table takes this scorecard back: it counts nowhere.
   */
  withdrawn?: boolean;
  moved_from?: Place1;
  /**
   * The team whose phone this is, if its pass does not say.
   */
  kept_by?: number;
  /**
   * @maxItems 300
   */
  lines: Line[];
  /**
   * @maxItems 300
   */
  struck?: Line[];
}
/**
 * Where the table had this game before.
 */
export interface Place1 {
  teams: CardTeams;
  /**
   * If they rotate.
   */
  partners?: Partners | null;
  week: number;
  round: number;
}
export interface SeasonRow {
  wins: number;
  losses: number;
  ties: number;
  loners: number;
  byes: number;
  missed: number;
  points_for: number;
  plus_minus: number;
  team: number;
  name: string;
  rank: number;
  points_against: number;
  tied: boolean;
  eligible: boolean;
  /**
   * It has left the league by then.
   */
  withdrawn: boolean;
  tie_break: string | null;
  /**
   * A prize or a seed hangs on it.
   */
  tie_break_matters: boolean;
  weeks: TeamWeek[];
}
export interface TeamWeek {
  wins: number;
  losses: number;
  ties: number;
  loners: number;
  byes: number;
  missed: number;
  points_for: number;
  plus_minus: number;
  week: number;
  won: boolean;
  /**
   * Not among its best weeks.
   */
  dropped: boolean;
}
export interface Seating {
  /**
   * Of an unscored tie-break hand.
   */
  winner?: "a" | "b" | null;
  /**
   * How many each made, by id. Left out, the scorecards' stand.
   */
  loners?: {
    [k: string]: number;
  } | null;
  action: "pair" | "swap" | "bye" | "absent";
  /**
   * @minItems 2
   * @maxItems 2
   */
  teams?: number[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  partners?: number[] | null;
  table?: number | null;
  team?: number;
  score?: TypedScore2;
  force?: boolean;
}
/**
 * For a pair, in the order of `teams`.
 */
export interface TypedScore2 {
  a: number;
  b: number;
}
export interface Secret {
  secret: string;
}
export interface Seeding {
  /**
   * Default: those checked in.
   *
   * @maxItems 1000
   */
  teams?: number[] | null;
  size?: number | null;
  /**
   * Even after the first hand.
   */
  force?: boolean;
}
export interface SeedingPreview {
  changes: string[];
  /**
   * What has been played or decided, and would not stand.
   */
  overturns: string[];
  week: number;
  seeds: number[];
  champion: number | null;
  started: boolean;
  finished: boolean;
  warnings: string[];
  prize: LeaguePrize;
  rounds: BracketRound[];
}
export interface Session {
  signed_in: boolean;
  owner: boolean;
  name: string | null;
  /**
   * A co-organizer's.
   */
  leagues: string[] | null;
  needs_setup: boolean;
  moved: AddressChange | null;
  disk_is_temporary: boolean;
}
export interface Settings {
  name?: string;
  start_time?: string | null;
  timezone?: string;
  rules?: RuleChanges;
  /**
   * Weeks already played that follow `rules` too. The others keep their own.
   *
   * @maxItems 521
   */
  apply_to_weeks?: number[];
  /**
   * Even if that deletes a week with results.
   */
  force?: boolean;
}
export interface SettingsPreview {
  changes: string[];
  /**
   * What has been played or decided, and would not stand.
   */
  overturns: string[];
  /**
   * What needs `force`.
   */
  deletions: string[];
  /**
   * The played weeks that could follow.
   */
  weeks_behind: number[];
}
export interface Setup {
  secret: string;
  name?: string | null;
  password: string;
}
export interface SidePrizeWon {
  for: "place" | "last" | "most_loners" | "high_game";
  /**
   * Only if it is for a place.
   */
  place?: number;
  prize: string;
  teams: number[];
}
export interface SignIn {
  /**
   * Leave it out to sign in as the owner.
   */
  name?: string | null;
  password: string;
}
export interface SignedUpTeam {
  name: string;
  players: string[];
}
export interface SignupColumn {
  index: number;
  letter: string;
  heading: string;
  meaning:
    | "team"
    | "player"
    | "players"
    | "surname_first"
    | "first_name"
    | "last_name"
    | "email"
    | "phone"
    | "ignore";
  samples: string[];
  guessed: boolean;
}
export interface Signups {
  teams: SignedUpTeam[];
  singles: string[];
  skipped: SkippedRow[];
  doubts: SkippedRow[];
  rows: ReadRow[];
  columns: SignupColumn[];
  notes: string[];
  /**
   * How a file that is not Unicode was read.
   */
  encoding: string | null;
}
export interface SkippedRow {
  row: number;
  why: string;
}
export interface Standings {
  standings: SeasonRow[];
  winner: Winner | null;
  finished: boolean;
  level: number[][];
  card_draws: CardDraw[];
  prize: LeaguePrize;
  weekly_winners: WeeklyWinner[];
}
export interface WeeklyWinner {
  week: number;
  date: string;
  winner: Winner | null;
  players: string[];
  weekly_prize: string;
  player_prize: string;
  side_prizes: SidePrizeWon[];
  row: Row | null;
}
export interface Statistics {
  teams: TeamFigures[];
  awards: Award[];
  games_counted: number;
  /**
   * Those with a typed or ruled score.
   */
  games_left_out: number;
}
export interface TeamFigures {
  team: number;
  games: number;
  calls: number;
  calls_made: number;
  /**
   * Of the other team.
   */
  euchres: number;
  /**
   * All five tricks, with a partner.
   */
  marches: number;
  /**
   * All five tricks, alone.
   */
  loners: number;
  /**
   * The most points behind in a game that it won.
   */
  comeback: number;
}
export interface Step {
  action: "draw" | "start";
  round: number;
  /**
   * Null while it waits for the tables.
   */
  at: string | null;
}
export interface TeamGames {
  games: Outing[];
}
export interface TeamName {
  /**
   * Blank names it after its players.
   */
  name: string;
}
export interface Teams {
  teams: Team[];
}
export interface Token {
  id: number;
  label: string;
  /**
   * Who signed in. Null for a script.
   */
  organizer: string | null;
  created_at: string;
  current: boolean;
}
export interface Tokens {
  tokens: Token[];
}
export interface Update {
  now: string;
  id: string;
  revision: number;
  /**
   * A delta of `{league, week}`. It replaces all if `since` is not known.
   */
  change: {
    [k: string]: unknown;
  };
}
export interface Warning {
  team: number;
}
export interface Week {
  number: number;
  date: string;
  status: "open" | "closed" | "cancelled";
  playoff: boolean;
  rules: Rules;
  revision: number;
  closed_at: string | null;
  /**
   * The room's. Null before play.
   */
  current_round: number | null;
  clocks: Countdown[];
  autopilot: boolean;
  next_step: Step | null;
  /**
   * The teams in the league this week.
   */
  members: number[];
  attendance: number[];
  checked_in: boolean;
  deck: Deck;
  had_bye: number[];
  rounds: Round[];
  standings: Row[];
  winner: Winner | null;
  side_prizes: SidePrizeWon[];
  level: number[];
  card_draws: CardDraw[];
  bracket: Playoffs | null;
  needs_attention: Notice[];
}
export interface Withdrawal {
  /**
   * By default, `was_withdrawn_week` or the current week.
   */
  week?: number | null;
  /**
   * It loses its unfinished games.
   */
  forfeit?: boolean;
}
