/** A league's rules in plain sentences, for the guide and the printed rule sheet. */

/**
 * @typedef {object} HouseRules The keys of a league's `rules` that players need to know.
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
 * @property {string} league_prize_goes_to
 * @property {string} [weekly_prize]
 * @property {string} [player_prize]
 * @property {string} [league_prize]
 *
 * @typedef {{title: string, sentences: string[]}} Section
 */

/** Up to this long after time, a hand can only have been finished already, not played out. */
const TIME_TO_TAP_SECONDS = 120;

/**
 * @param {HouseRules} rules
 * @returns {Section[]} A hand, a game, a night and the season, in that order.
 */
export function houseRules(rules) {
  return [
    { title: "A hand", sentences: handRules(rules) },
    { title: "A game", sentences: gameRules(rules) },
    { title: "A night", sentences: nightRules(rules) },
    { title: "The season", sentences: seasonRules(rules) },
  ];
}

/** @param {HouseRules} rules */
function handRules(rules) {
  const againstLoner = rules.renege_against_loner_points;
  return [
    rules.stick_the_dealer
      ? "Stick the dealer: if everyone passes twice, the dealer must name trump."
      : "If everyone passes twice, the hand is thrown in and the deal passes.",
    rules.lone_defender_points === null ? "Nobody may defend alone." : "A defender may go alone too.",
    `A renege gives the other team ${count(rules.renege_points, "point")}` +
      (againstLoner === rules.renege_points
        ? "."
        : `, or ${againstLoner} if a defender reneges against a loner.`),
    "A misdeal scores nothing, and the deal passes.",
  ];
}

/** @param {HouseRules} rules */
function gameRules(rules) {
  const toTarget = [
    `The first team to ${count(rules.target, "point")} wins.`,
    rules.cap_points_at_target
      ? `Points past ${rules.target} do not count in the standings.`
      : `Points past ${rules.target} count in the standings.`,
  ];
  if (rules.game_minutes === null) return [...toTarget, "There is no clock."];
  const thenBreak = rules.break_minutes ? `, with a ${rules.break_minutes}-minute break after it` : "";
  return [
    ...toTarget,
    `A game lasts ${count(rules.game_minutes, "minute")}${thenBreak}. At time, the leader wins.`,
    lastHand(rules.last_hand_seconds),
    "If the score is level at time, one more hand decides it.",
  ];
}

/** @param {number} seconds */
function lastHand(seconds) {
  if (seconds === 0) return "A hand that is not entered before time does not count.";
  const within = seconds % 60 ? count(seconds, "second") : count(seconds / 60, "minute");
  return seconds <= TIME_TO_TAP_SECONDS
    ? `A hand that has just finished at time counts, if you enter it within ${within}.`
    : `A hand already dealt at time is played out, and counts if you enter it within ${within}.`;
}

/** @param {HouseRules} rules */
function nightRules(rules) {
  const sentences = [
    `A night is ${count(rules.games_per_night, "game")}. Teams draw cards for opponents before each game.`,
    `The joker is a bye: a win, scored ${rules.bye_points_for}–${rules.bye_points_against}. ` +
      "No team has a second bye before every team has had one.",
    "A game that you miss is a loss.",
    "Most wins takes the night. Ties go to points scored, then plus/minus, then a high card.",
  ];
  if (rules.weekly_prize) sentences.push(`The night's winners get: ${fullStop(rules.weekly_prize)}`);
  if (rules.player_prize) sentences.push(`Each winning player gets: ${fullStop(rules.player_prize)}`);
  return sentences;
}

/** @param {HouseRules} rules */
function seasonRules(rules) {
  const toChampion = rules.playoffs && rules.league_prize_goes_to === "playoffs";
  const sentences = [
    `The season is ${count(rules.regular_weeks, "week")}` +
      (rules.playoffs ? ", then a knockout playoff night, seeded by the standings." : ", with no playoffs."),
    "The team that wins most games is the season winner, with the same tie-breaks as a night.",
  ];
  if (rules.league_prize) {
    sentences.push(
      `The ${toChampion ? "playoff champions" : "season winners"} get: ${fullStop(rules.league_prize)}`,
    );
  }
  return sentences;
}

/** @param {number} number @param {string} noun */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
const fullStop = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);
