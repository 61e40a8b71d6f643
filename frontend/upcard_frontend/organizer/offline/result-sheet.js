import { isUnsent, keyOf } from "../../cards/card.js";
import { moveTo } from "../../cards/moves.js";
import { saveFinalScore, savePairing } from "../../cards/results.js";
import { change } from "../../cards/store.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { scoreLines } from "../../league/score.js";
import { teamsIn } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { namesIn } from "../night/night.js";
import { finalScore, ScoreFields, typedAs, UNTYPED } from "../night/score-fields.js";
import { useTeamPick } from "../night/team-pick.js";
import { savedFor } from "./outbox.js";

/** @import { Card, Place } from "../../cards/shapes.js" */
/** @import { League, TeamId } from "../../client/shapes.js" */

/**
 * @typedef {object} Props
 * @property {League} league
 * @property {number} week
 * @property {number} round
 * @property {boolean} [bye] it takes a bye, and not a score
 * @property {{a: TeamId, b: TeamId}} [drawn] the teams, where the draw has named them
 * @property {Card} [card] the saved result to correct
 * @property {() => void} onClose
 */

/** Takes a final score or a bye with no server, or corrects one that is waiting. @param {Props} props */
export function ResultSheet({ league, week, round: offered, bye = false, drawn, card, onClose }) {
  const name = namesIn(league);
  const teams = teamsIn(league, week).map(({ id }) => id);
  const first = useTeamPick(bye ? "Who drew the joker?" : "Team", teams, name, card?.teams.a);
  const others = teams.filter((team) => team !== first.team);
  const second = useTeamPick("Opponent", others, name, card?.teams.b);
  const [round, setRound] = useState(offered);
  const [typed, setTyped] = useState(
    card && !bye ? typedAs(scoreLines(card.lines, league.rules).score) : UNTYPED,
  );

  const { a, b } = drawn ?? { a: first.team, b: bye ? null : second.team };
  const score = finalScore(typed);
  /** @type {Place | null} */
  const place =
    a && b !== undefined ? { keeper: "organizer", league: league.slug, week, round, teams: { a, b } } : null;
  const isTaken =
    card &&
    place &&
    savedFor(league.slug).some(
      (other) => other.id !== card.id && other.key === keyOf(place) && isUnsent(other),
    );

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    if (!place) return;
    // The card itself moves, in case the server did get it at its old place.
    if (card) await change(card, (latest) => moveTo(latest, place));
    await (score ? saveFinalScore(place, score) : savePairing(place));
    toast("Saved on this device");
    onClose();
  }

  const rounds = Array.from({ length: Math.max(offered, league.rules.games_per_night) }, (_, before) => ({
    value: before + 1,
    label: `Game ${before + 1}`,
  }));
  return h(
    Sheet,
    { title: `${bye ? "The bye" : "A final score"} in game ${round}`, onClose },
    html`<form class="stack" onSubmit=${save}>
      ${card && h(Field, { label: "Game", options: rounds, value: round, onInput: (number) => setRound(Number(number)) })}
      ${!drawn && html`<div class="card-picks">${first.field}${!bye && second.field}</div>`}
      ${a && b && h(ScoreFields, { names: { a: name(a), b: name(b) }, typed, onChange: setTyped })}
      ${isTaken && h(Notice, { tone: "warn" }, "That game already has a result waiting. Correct that one first.")}
      <button class="button primary big" disabled=${!place || isTaken || !(bye || score)}>Save on this device</button>
    </form>`,
  );
}
