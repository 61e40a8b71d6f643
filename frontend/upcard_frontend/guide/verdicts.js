// The referee's decisions, in words that settle an argument.

import { cardName } from "../kit/playing-card.js";
import { SUITS } from "../kit/suit.js";
import { bower, following, isRenege, printedSuit, suitUnder, winningCard } from "../league/tricks.js";

/** @typedef {{headline: string, reasons: string[]}} Verdict */

/** "spades" @param {string} suit */
const many = (suit) => SUITS[suit].name;
/** "spade" @param {string} suit */
const one = (suit) => many(suit).slice(0, -1);

/** @param {string[]} trick at least two cards @param {string} trump @returns {Verdict} */
export function trickVerdict(trick, trump) {
  const winner = winningCard(trick, trump);
  const led = suitUnder(trick[0], trump);
  return {
    headline: `The ${cardName(winner)} takes it.`,
    reasons: [whyItWins(winner, led, trump), ...leftBowerAmong(trick, trump)],
  };
}

/** @param {string} winner @param {string} led @param {string} trump */
function whyItWins(winner, led, trump) {
  if (bower(winner, trump) === "right") return "Nothing beats the right bower.";
  if (suitUnder(winner, trump) !== trump)
    return `Nobody trumped, and it is the highest ${one(led)}, the suit led.`;
  return led === trump ? "It is the highest trump played." : `The best trump beats any ${one(led)}.`;
}

/**
 * @param {string} card the play in question @param {string[]} held that player's other cards
 * @param {string} lead @param {string} trump @returns {Verdict & {renege: boolean}}
 */
export function renegeVerdict(card, held, lead, trump) {
  const led = suitUnder(lead, trump);
  const renege = isRenege(card, held, lead, trump);
  const [couldHave] = following(held, lead, trump);
  let why = `they held no ${one(led)}, so they could play any card`;
  if (renege) why = `they could have followed with the ${cardName(couldHave)}`;
  else if (suitUnder(card, trump) === led) why = `the ${cardName(card)} follows suit`;

  // The left bower only causes arguments when the suit led is one of its two.
  const inDoubt = [lead, card, ...held].filter((each) => led === trump || led === printedSuit(each));
  return {
    renege,
    headline: renege ? "That is a renege." : "No renege.",
    reasons: [`A ${one(led)} was led, and ${why}.`, ...leftBowerAmong(inDoubt, trump)],
  };
}

/** @param {string[]} cards @param {string} trump */
function leftBowerAmong(cards, trump) {
  return cards
    .filter((card) => bower(card, trump) === "left")
    .map((card) => `The ${cardName(card)} is a ${one(trump)} this hand (the left bower).`);
}
