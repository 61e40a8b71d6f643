// Keeps this phone's scorecards and the server's games in step, in both directions.

import { adopt, knows, mayAdopt } from "../../cards/adopt.js";
import { isUnsent } from "../../cards/card.js";
import { moveOfAny } from "../../cards/moves.js";
import { cards, change } from "../../cards/store.js";
import { measure, request } from "../../client/api.js";
import { isMeasured, serverNow } from "../../client/clock.js";
import { computed, effect, signal, untracked } from "../../vendor/signals.js";
import { keepStandings } from "./last-standings.js";
import { checkPass, pass, sending } from "./passes.js";
import { live, onScreen } from "./position.js";
import { watchForUpsets } from "./upsets.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Game, GameDetail, Week } from "../../client/shapes.js" */
/** @import { Night, Turn } from "./shapes.js" */

const RECENT = 8 * 86_400_000;

/** Games with their lines, by id. */
const fetched = signal(/** @type {Record<number, GameDetail>} */ ({}));
/** By game id, what had last been heard when it was asked for. @type {Map<number, string>} */
const askedFor = new Map();

/** Starts all that a league's table does by itself. */
export function keepUp() {
  watchForUpsets();
  keepStandings();
  whenever(() => isConnected() && pass.value?.token, resendRecent);
  whenever(() => isConnected() && onScreen.value?.night.week, resendMissing);
  whenever(() => isConnected() && isClockInDoubt() && live.value?.heardAt.value, measure);
  whenever(
    () =>
      leaguesCards()
        .filter((card) => card.refused?.status === 401)
        .pop()?.refused?.token,
    checkPass,
  );
  effect(() => {
    const night = onScreen.value?.night;
    if (night) for (const turn of night.turns) takeInOtherPhones(night, turn);
  });
}

/** Runs each time that `read` gives a new value, unless it is a false one. @template T @param {() => T | false | null | undefined} read @param {(value: T) => unknown} run */
function whenever(read, run) {
  const watched = computed(read);
  effect(() => {
    const { value } = watched;
    if (value) untracked(() => run(value));
  });
}

const isConnected = () => live.value?.connected.value;

const leaguesCards = () =>
  cards.value.filter(
    (card) => card.keeper === "table" && card.league === pass.value?.league && !card.putAside,
  );

/** The server may have come back from an older backup, so every connection begins with the recent scorecards. */
function resendRecent() {
  sending.sendNow();
  sending.sendAgain(
    leaguesCards().filter((card) => !isUnsent(card) && serverNow() - card.writtenAt < RECENT),
  );
}

/** A scorecard that the week does not show has been lost, or has a problem that may now be over. @param {Week} week */
function resendMissing(week) {
  /** @param {Card} card */
  function isMissing(card) {
    const round = week.rounds[card.round - 1];
    const isHeld = card.teams.b
      ? round?.games.some(({ seen }) => seen[card.id] >= card.version)
      : round?.byes.includes(card.teams.a);
    return card.week === week.number && !isUnsent(card) && (!isHeld || card.answer?.problem);
  }
  sending.sendAgain(leaguesCards().filter(isMissing));
}

function isClockInDoubt() {
  const calledEarly = onScreen.value?.night.turns.some(
    ({ game, stage }) => stage?.phase === "playing" && ["time_up", "tiebreak"].includes(game?.status ?? ""),
  );
  return calledEarly || !isMeasured();
}

/** The turn's game with its lines, once the phone has them. @param {Turn} turn */
export function detailOf({ card, game, round }) {
  if (!card || !game) return null;
  const isCurrent = (/** @type {Game | null | undefined} */ held) =>
    held?.id === game.id &&
    held.status === game.status &&
    knows(held, { ...card, seen: game.seen, version: 0 }) &&
    // Taking in a copy from before a move would send this card after it, over and over.
    !moveOfAny(held.seen, round);
  return [card.answer?.game, fetched.value[game.id]].find(isCurrent) ?? null;
}

/** @param {Night} night @param {Turn} turn */
function takeInOtherPhones({ rules }, turn) {
  const { card, game, stage } = turn;
  if (!card || !game || !(mayAdopt(card, game) || stage?.disputed)) return;
  const detail = detailOf(turn);
  if (!detail) fetchLines(game);
  else if (mayAdopt(card, detail)) change(card, (latest) => adopt(latest, detail, rules));
}

/** A read that fails is tried again when the server is next heard. @param {Game} game */
async function fetchLines({ id, status, seen }) {
  const heard = JSON.stringify([status, seen, live.value?.heardAt.value]);
  if (askedFor.get(id) === heard) return;
  askedFor.set(id, heard);
  const read = await request("GET", `/api/v1/games/${id}`).catch(() => null);
  if (read?.seen) fetched.value = { ...fetched.value, [id]: read };
}
