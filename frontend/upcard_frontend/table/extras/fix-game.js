import { keyOf } from "../../cards/card.js";
import { moveTo } from "../../cards/moves.js";
import { cards, change } from "../../cards/store.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { involves, opponentIn } from "../../league/rounds.js";
import { teamsIn } from "../../league/teams.js";
import { dayName } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { partnership, roundName } from "../night.js";
import { chooseTeam, pass } from "../passes.js";
import { goTo } from "../position.js";
import { thenClose } from "./more.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Night, Turn } from "../shapes.js" */
/** @typedef {{us: number, them: number, round: number, week: number}} Picks `them` is 0 for the joker */

/** Moves a card to the game that it was meant for. @param {{night: Night, turn: Turn}} props */
export function FixGame({ night, turn }) {
  const [card] = useState(/** @type {Card} */ (turn.card));
  const { league, team } = night;
  const drawnAgainst = turn.drawn && opponentIn(turn.drawn, team);
  const hasBye = turn.round?.bye === team;
  const clashes = (drawnAgainst || hasBye) && drawnAgainst !== opponentIn(card, team);
  const [picks, setPicks] = useState({
    us: team,
    them: opponentIn(card, team) ?? 0,
    round: card.round,
    week: card.week,
  });
  const [problem, setProblem] = useState("");

  /** @param {keyof Picks} name @param {string} label @param {{value: number, label: string}[]} options */
  const select = (name, label, options) =>
    h(Field, {
      label,
      options,
      value: picks[name],
      onInput: (value) => setPicks({ ...picks, [name]: Number(value) }),
    });
  const teams = teamsIn(league, picks.week).map(({ id, name }) => ({ value: id, label: name }));
  const joker = card.lines.length ? [] : [{ value: 0, label: "Nobody: we drew the joker" }];
  const rounds = night.turns.map(({ number }) => ({ value: number, label: roundName(night, number) }));
  const weeks = league.weeks
    .filter(({ status }) => status !== "cancelled")
    .map(({ number, date }) => ({ value: number, label: `Week ${number}, ${dayName(date)}` }));

  const apply = async (/** @type {Picks} */ wanted) => setProblem(await move(card, team, wanted));
  const putAside = thenClose(() => change(card, (latest) => ({ ...latest, putAside: true })));
  const drawn = drawnAgainst ? partnership(night, drawnAgainst).name : null;

  return html`${
    clashes &&
    html`${h(Notice, { tone: "warn" }, drawn ? `The draw has you playing ${drawn}.` : "The draw gives you the bye.")}
      ${drawnAgainst && html`<button class="button primary" onClick=${() => apply({ ...picks, them: drawnAgainst })}>This card is for our game with ${drawn}</button>`}
      ${!drawn && !card.lines.length && html`<button class="button primary" onClick=${() => apply({ ...picks, them: 0 })}>Take the bye</button>`}
      ${card.lines.length > 0 && html`<button class="button" onClick=${putAside}>Leave this card with the organizer, and follow the draw</button>`}
      <p class="muted small">If the draw is wrong, play on: the organizer has been asked. Or change the card here.</p>`
  }
    ${!pass.value?.team && select("us", "We are", teams)}
    ${select("them", "Opponent", [...teams.filter(({ value }) => value !== picks.us), ...joker])}
    <div class="pair">${select("round", "Game", rounds)}${select("week", "Week", weeks)}</div>
    ${problem && html`<p class="field-error" role="alert">${problem}</p>`}
    <button class="button big ${clashes ? "" : "primary"}" onClick=${() => apply(picks)}>
      ${card.lines.length ? "Move the hands there" : "Save the change"}
    </button>`;
}

/** Gives the reason if it cannot. @param {Card} card @param {number} team @param {Picks} picks */
async function move(card, team, { us, them, round, week }) {
  if (us === them) return "Pick an opponent.";
  const teams = card.teams.b === team && them ? { a: them, b: us } : { a: us, b: them || null };
  const key = keyOf({ ...card, week, round, teams });
  const there = cards.value.filter((other) => other.key !== card.key && other.version > 0);
  if (there.some((other) => other.key === key && other.lines.length)) {
    return "This phone already has hands for that game. Open it from Tonight to change them.";
  }
  // Two games entered the wrong way round change places.
  const displaced = there.find(
    (other) =>
      other.key === keyOf({ ...card, week, round, teams: other.teams }) &&
      involves(other, us) &&
      !other.putAside,
  );
  const vacated = displaced && { week: card.week, round: card.round, teams: displaced.teams };
  await change(card, (latest) => moveTo(latest, { week, round, teams }));
  if (displaced && vacated && displaced.key !== key)
    await change(displaced, (latest) => moveTo(latest, vacated));
  chooseTeam(us);
  goTo({ week, round });
  return "";
}
