// Which game is on the screen. It follows the night by itself, but never moves from under a person's hands.

import { useEffect, useRef } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";
import { queried } from "./entry.js";
import { nightOf, roundToShow, weekToShow } from "./night.js";
import { open, sheet } from "./sheets.js";
import { settle } from "./steady.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */
/** @import { Position } from "./shapes.js" */

// Long enough to see who won, when the next game was drawn before this one ended.
const RESULT_STAYS = 4000;

/** Where a person has gone. It holds until the night itself moves on. */
const chosen = signal(/** @type {Position | null} */ (null));

/** @param {Position} position */
export function goTo(position) {
  chosen.value = position;
  open(null);
}

/** @param {Live} live @param {League} league @param {number} team @param {number} now */
export function usePosition(live, league, team, now) {
  const current = nightOf(live, league, team, weekToShow(league, team, now), now);
  const due = { week: current.number, round: roundToShow(current) };
  const shown = useRef(due);

  const { card, stage } = (shown.current.week === due.week && current.turns[shown.current.round - 1]) || {};
  const justEnded = card?.version && stage?.phase === "over" && Math.abs(now - card.writtenAt) < RESULT_STAYS;
  if (!sheet.value && queried.value?.key !== (card?.key ?? null) && !justEnded) shown.current = due;

  const followed = `${shown.current.week}/${shown.current.round}/${current.open}`;
  useEffect(() => {
    chosen.value = null;
  }, [followed]);

  const { week, round } = [chosen.value, shown.current].find((at) => at && league.weeks[at.week - 1]) ?? due;
  useEffect(() => () => settle(), [week, round]);
  const night = week === due.week ? current : nightOf(live, league, team, week, now);
  return { night, turn: night.turns[round - 1] ?? night.turns[0], isChosen: chosen.value !== null };
}
