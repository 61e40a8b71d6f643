// Putting right a wrong opponent, game or week, and taking back a scorecard that should never have been.

import { isWritten, keyOf } from "../../cards/card.js";
import { moveTo, withdraw } from "../../cards/moves.js";
import { cards, change } from "../../cards/store.js";
import { rotates } from "../../league/format.js";
import { involves } from "../../league/rounds.js";
import { seatedAt, sideOf } from "../../league/sides.js";
import { otherNight, tableAt } from "./night.js";
import { open } from "./open-sheet.js";
import { chooseTeam } from "./passes.js";
import { goTo } from "./position.js";
import { act, askFirst, unlessAnotherNight, unlessChanged } from "./questions.js";
import { figures } from "./words.js";

/** @import { Card, Seats } from "../../cards/shapes.js" */
/** @import { Night, Step, Turn } from "./shapes.js" */
/** @typedef {{us: number, partner: number, them: number, theirPartner: number, round: number, week: number}} Picks 0 is nobody; with no `them` it is the bye */

/** The player's own side stays where it is on the card, and its hands with it. @param {Night} night @param {Card} card @param {Picks} picks @returns {Seats} */
function seatsFor({ rules, team }, card, { us, partner, them, theirPartner, round, week }) {
  if (!them) return { week, round, teams: { a: us, b: null }, partners: undefined };
  /** @param {number} ours @param {number} theirs */
  const facing = (ours, theirs) =>
    sideOf(card, team) === "b" ? { a: theirs, b: ours } : { a: ours, b: theirs };
  return {
    week,
    round,
    teams: facing(us, them),
    partners: rotates(rules) ? facing(partner, theirPartner) : undefined,
  };
}

/** Moves a game to where it was meant to be, or gives the reason why not. @param {Night} night @param {Turn} turn @param {Picks} picks */
export async function moveGame(night, turn, picks) {
  const { card } = turn;
  if (!card) return "";
  const { us, week, round } = picks;
  const seats = seatsFor(night, card, picks);
  const seated = seatedAt(seats);
  if (seated.includes(0) || new Set(seated).size < seated.length) {
    return seats.partners ? "Pick four different players." : "Pick an opponent.";
  }
  const key = keyOf({ ...card, ...seats });
  const others = cards.value.filter((other) => other.key !== card.key);
  if (others.some((other) => other.key === key && other.lines.length)) {
    return "This phone already has hands for that game. Open it from Tonight to change them.";
  }
  // Two games entered the wrong way round change places.
  const displaced = others.find(
    (other) =>
      other.key === keyOf({ ...other, keeper: card.keeper, league: card.league, week, round }) &&
      involves(other, us) &&
      isWritten(other),
  );

  async function arrive() {
    if (card && displaced && displaced.key !== key) {
      await change(displaced, (latest) => moveTo(latest, { ...latest, week: card.week, round: card.round }));
    }
    chooseTeam(us);
    goTo({ week, round });
  }
  const table = tableAt(night, turn);
  const move = unlessAnotherNight(week === card.week ? null : otherNight(night, week), (latest) =>
    moveTo({ ...latest, kept_by: us }, seats),
  );
  await act(card, table ? unlessChanged(table, "Move the game", move) : move, arrive);
  return "";
}

/** For a game or a bye that never was. @param {Night} night @param {Turn} turn */
export async function takeBack(night, turn) {
  const table = tableAt(night, turn);
  /** @type {Step} */
  function withdrawIfMeant(card) {
    if (!table || !card.lines.length) return withdraw(card);
    const lines = [
      `It stands at ${figures(table, table.stage.score)}. This phone’s hands will count nowhere.`,
    ];
    return askFirst({ title: "Take this scorecard back?", lines }, "Take it back", withdraw);
  }
  if (turn.card) await act(turn.card, withdrawIfMeant, () => open(null));
}

/** The phone stops showing the scorecard, and follows the draw. @param {Card} card */
export const putAside = (card) => change(card, (latest) => ({ ...latest, putAside: true }));
