/** A league's rules in plain sentences, for the guide and the printed rule sheet. */

import { counted } from "./figures.js";

/** @import { Rules } from "../client/shapes.js" */
/** @typedef {{title: string, sentences: string[]}} Section */

/** Up to this long after time, a hand can only have been finished already, not played out. */
const TIME_TO_TAP_SECONDS = 120;

/**
 * @param {Rules} rules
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

/** @param {Rules} rules */
function handRules(rules) {
  return [
    rules.stick_the_dealer
      ? "Stick the dealer: if everyone passes twice, the dealer must name trump."
      : "If everyone passes twice, the hand is thrown in and the deal passes.",
    rules.lone_defender_points === null ? "Nobody may defend alone." : "A defender may go alone too.",
    renegePenalty(rules),
    "A misdeal scores nothing, and the deal passes.",
  ];
}

/** @param {Rules} rules */
export function renegePenalty({ renege_points: usual, renege_against_loner_points: againstLoner }) {
  const exception =
    againstLoner === usual ? "" : `, or ${againstLoner} if a defender reneges against a loner`;
  return `A renege gives the other team ${counted(usual, "point")}${exception}.`;
}

/** @param {Rules} rules */
function gameRules(rules) {
  const toTarget = [
    `The first team to ${counted(rules.target, "point")} wins.`,
    rules.cap_points_at_target
      ? `Points past ${rules.target} do not count in the standings.`
      : `Points past ${rules.target} count in the standings.`,
  ];
  if (rules.game_minutes === null) return [...toTarget, "There is no clock."];
  const thenBreak = rules.break_minutes ? `, with a ${rules.break_minutes}-minute break after it` : "";
  return [
    ...toTarget,
    `A game lasts ${counted(rules.game_minutes, "minute")}${thenBreak}. At time, the leader wins.`,
    lastHand(rules.last_hand_seconds),
    "If the score is tied at time, one more hand decides it.",
  ];
}

/** @param {number} seconds */
function lastHand(seconds) {
  if (seconds === 0) return "A hand that is not entered before time does not count.";
  const within = seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
  return seconds <= TIME_TO_TAP_SECONDS
    ? `A hand that has just finished at time counts, if you enter it within ${within}.`
    : `A hand already dealt at time is played out, and counts if you enter it within ${within}.`;
}

/** @param {Rules} rules */
function nightRules(rules) {
  const sentences = [
    `A night is ${counted(rules.games_per_night, "game")}. Teams draw cards for opponents before each game.`,
    `The joker is a bye: a win, scored ${rules.bye_points_for}–${rules.bye_points_against}. ` +
      "No team has a second bye before every team has had one.",
    "A game that you miss is a loss.",
    "Most wins takes the night. Ties go to points scored, then plus/minus, then a high card.",
  ];
  if (rules.weekly_prize) sentences.push(`The night's winners get: ${fullStop(rules.weekly_prize)}`);
  if (rules.player_prize) sentences.push(`Each winning player gets: ${fullStop(rules.player_prize)}`);
  return sentences;
}

/** @param {Rules} rules */
function seasonRules(rules) {
  const toChampion = rules.league_prize_goes_to === "playoffs";
  const sentences = [
    `The season is ${counted(rules.regular_weeks, "week")}` +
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

/** @param {string} text */
const fullStop = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);
