// What the organizer is asked before an action that is probably a slip. Each resolves to whether to go on.

import { serverNow } from "../client/clock.js";
import { html } from "../client/html.js";
import { confirm } from "../kit/confirm.js";
import { whyUnlikely } from "../league/possible.js";
import { dayName } from "../league/times.js";
import { isTonight, nightName } from "../league/tonight.js";

/** @import { League, Rules, Score, Week } from "../client/shapes.js" */

/** The nights that the organizer has agreed to run off their date. @type {Set<string>} */
const playedToday = new Set();

/** Asks before running a night on the wrong day, which moves the whole room to it. @param {{league: League, week: Week}} night */
export async function confirmTonight({ league, week }) {
  const key = `${league.slug}/${week.number}`;
  if (isTonight(league, week.number, serverNow()) || playedToday.has(key)) return true;
  const agreed = await confirm({
    title: `${nightName(league, week)} is not today`,
    message: `Its date is ${dayName(week.date)}. If you run it now, every phone and the TV board follow you.`,
    action: "Run it now",
  });
  if (agreed) playedToday.add(key);
  return agreed;
}

/**
 * Asks about typed scores that the league's rules cannot produce.
 * @param {{score: Score, where?: string, final?: boolean}[]} games `where` tells several apart
 * @param {Rules} rules
 */
export async function confirmScores(games, rules) {
  const doubts = games.flatMap(({ score, where, final }) => {
    const why = whyUnlikely(score, rules, final);
    return why ? [html`<p>${where && html`<strong>${where}.</strong> `}${why}</p>`] : [];
  });
  const title = doubts.length > 1 ? "Are these scores right?" : "Is that score right?";
  return (
    !doubts.length ||
    confirm({ title, message: doubts, action: "Keep it", cancel: "Correct it", danger: true })
  );
}
