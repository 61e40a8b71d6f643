// Which game is on the screen. It follows the night by itself, but never moves from under a person's hands.

import { tickingNow } from "../../client/clock.js";
import { follow } from "../../client/live.js";
import { sideOf } from "../../league/sides.js";
import { batch, computed, effect, signal } from "../../vendor/signals.js";
import { hasScore, isFinished, nightOf, roundToShow, tableAt, weekToShow } from "./night.js";
import { open, sheet } from "./open-sheet.js";
import { myTeam, pass } from "./passes.js";
import { dropQuestion, question } from "./questions.js";

/** @import { Action, Night, Position, Turn } from "./shapes.js" */

// When the next game was drawn before this one ended: long enough to undo a wrong last key, or to name a loner.
const RESULT_STAYS = 20_000;

/** Where the night has taken the team. */
const followed = signal(/** @type {(Position & {who: string, open: boolean}) | null} */ (null));
/** Where a person has gone. It holds until the night itself moves on. */
const chosen = signal(/** @type {Position | null} */ (null));

/** The league of this phone's pass. */
export const live = computed(() => (pass.value?.league ? follow(pass.value.league, myTeam.value) : null));

/** The night that the team is due at. Null until the league and the team are known. */
const dueNight = computed(() => {
  const league = live.value?.league.value;
  const team = league?.teams.find(({ id }) => id === myTeam.value)?.id;
  if (!live.value || !league || !team || live.value.missing.value) return null;
  const now = tickingNow();
  return nightOf(live.value, league, team, weekToShow(league, team, now), now);
});

/** The night and the turn on the screen, and their table if there is a game to score. */
export const onScreen = computed(() => {
  const due = dueNight.value;
  if (!due || !live.value) return null;
  const { league, team, now } = due;
  const at = [chosen.value, followed.value].find((position) => position && league.weeks[position.week - 1]);
  const night = !at || at.week === due.number ? due : nightOf(live.value, league, team, at.week, now);
  const turn = night.turns[(at?.round ?? roundToShow(due)) - 1] ?? night.turns[0];
  const isPlayable = night.open || chosen.value !== null || (hasScore(turn) && turn.stage?.phase !== "over");
  return { night, turn, isPlayable, table: isPlayable ? tableAt(night, turn) : null };
});

/** @param {Position} position */
export function goTo({ week, round }) {
  batch(() => {
    chosen.value = { week, round };
    open(null);
    dropQuestion();
  });
}

/** Where a team goes from a game or a bye that is over. @param {Night} night @param {Turn} turn @returns {Action} */
export function onward({ playoff, team, turns, number: week }, { number, card, stage }) {
  const isOut = playoff && stage && !(stage.winner && card && sideOf(card, team) === stage.winner);
  return number < turns.length && !isOut
    ? { label: "Next game", run: () => goTo({ week, round: number + 1 }) }
    : { label: "See tonight’s results", run: () => open("tonight") };
}

/** @param {Turn | undefined} turn @param {Night} night */
function justEnded(turn, { now }) {
  if (!turn?.card?.lines.length || !isFinished(turn)) return false;
  return Math.abs(now - (turn.card.shown?.at ?? now)) < RESULT_STAYS;
}

export function followTheNight() {
  effect(() => {
    const night = dueNight.value;
    if (!night) return;
    const was = followed.peek();
    const who = `${night.league.slug}/${night.team}`;
    const due = { who, week: night.number, round: roundToShow(night), open: night.open };
    if (JSON.stringify(due) === JSON.stringify(was)) return;

    const showsResult =
      !chosen.value && was?.week === due.week && justEnded(night.turns[was.round - 1], night);
    if (was?.who === who && (sheet.value || question.value || (showsResult && night.open))) return;
    followed.value = due;
    chosen.value = null;
  });
}
