/** A league's rules in plain sentences, for the guide and the printed rule sheet. */

import { counted } from "./figures.js";
import { drawsCards, entrantWords, isSingleNight, rotates } from "./format.js";
import { seatingInWords } from "./format-words.js";
import { playerPrize, sidePrizeName } from "./prizes.js";

/** @import { Rules } from "../client/shapes.js" */
/** @typedef {{title: string, sentences: string[]}} Section */

/** Up to this long after time, a hand can only have been finished already, not played out. */
const TIME_TO_TAP_SECONDS = 120;

/**
 * @param {Rules} rules
 * @returns {Section[]} A hand, a game, a night, the season and the organizer's own notes, where there are any.
 */
export function houseRules(rules) {
  return [
    { title: "A hand", sentences: handRules(rules) },
    { title: "A game", sentences: [...lengthRules(rules), ...clockRules(rules), ...tieRules(rules)] },
    { title: "A night", sentences: [...nightRules(rules), ...prizeRules(rules)] },
    { title: "The season", sentences: isSingleNight(rules) ? [] : seasonRules(rules) },
    { title: "House notes", sentences: rules.house_notes.split("\n").filter((line) => line.trim()) },
  ].filter(({ sentences }) => sentences.length > 0);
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
function lengthRules({ hands_per_game: hands, target, cap_points_at_target: capped }) {
  if (hands) {
    return [
      `A game is ${counted(hands, "hand")}, and most points wins. A renege counts as a hand, and a misdeal does not.`,
    ];
  }
  return [
    `The first team to ${counted(target, "point")} wins.`,
    `Points past ${target} ${capped ? "do not count" : "count"} in the standings.`,
  ];
}

/** @param {Rules} rules */
function clockRules(rules) {
  if (rules.game_minutes === null) return ["There is no clock."];
  const thenBreak = rules.break_minutes ? `, with a ${rules.break_minutes}-minute break after it` : "";
  return [
    `A game lasts ${counted(rules.game_minutes, "minute")}${thenBreak}. At time, the leader wins.`,
    lastHand(rules.last_hand_seconds),
  ];
}

/** @param {Rules} rules */
function tieRules({ ties, hands_per_game: hands, game_minutes: minutes, playoffs }) {
  if (!hands && minutes === null) return [];
  const outcome = {
    play_on: "one more hand decides it",
    stand: "the tie stands, and counts as half a win",
    unscored_hand: "one more hand decides it, and adds no points",
  }[ties];
  const sentence = `If the score is tied ${hands ? "at the end" : "at time"}, ${outcome}.`;
  return playoffs && ties !== "play_on" ? [sentence, "A tied playoff game plays on."] : [sentence];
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
  const worth = rules.bye_scores_average
    ? "worth your average score that night"
    : `scored ${rules.bye_points_for}–${rules.bye_points_against}`;
  const { one } = entrantWords(rules);
  const tieBreak = rules.rank_by === "points" ? "wins" : "points scored";
  return [
    `A night is ${counted(rules.games_per_night, "game")}. ${seatingInWords(rules)}`,
    ...(rotates(rules) ? ["Both partners get their side’s points, and its win."] : []),
    `${drawsCards(rules) ? "The joker" : "Sitting out"} is a bye: a win, ${worth}. ` +
      `No ${one} has a second bye before every ${one} has had one.`,
    "A game that you miss is a loss.",
    `Most ${rules.rank_by} takes the night. Ties go to ${tieBreak}, then plus/minus, then a high card.`,
  ];
}

/** @param {Rules} rules */
function prizeRules(rules) {
  return [
    [rotates(rules) ? "The night’s winner gets" : "The night’s winners get", rules.weekly_prize],
    ["Each winning player gets", playerPrize(rules)],
    ...rules.side_prizes.map((side) => [`${sidePrizeName(side)} gets`, side.prize]),
  ].flatMap(([who, prize]) => (prize ? `${who}: ${fullStop(prize)}` : []));
}

/** @param {Rules} rules */
function seasonRules(rules) {
  const toChampion = rules.league_prize_goes_to === "playoffs";
  const most = rules.rank_by === "points" ? "with the most points" : "that wins most games";
  const winnersGet = rotates(rules)
    ? "season winner gets"
    : `${toChampion ? "playoff champions" : "season winners"} get`;
  const sentences = [
    `The season is ${counted(rules.regular_weeks, "week")}` +
      (rules.playoffs ? ", then a knockout playoff night, seeded by the standings." : ", with no playoffs."),
    `The ${entrantWords(rules).one} ${most} is the season winner, with the same tie-breaks as a night.`,
  ];
  if (rules.best_weeks) sentences.push(`Only your best ${counted(rules.best_weeks, "night")} will count.`);
  if (rules.league_prize) sentences.push(`The ${winnersGet}: ${fullStop(rules.league_prize)}`);
  return sentences;
}

/** @param {string} text */
const fullStop = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);
