import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { drawsCards, isSingleNight, rotates } from "../../league/format.js";
import { opponentsOf, pairingKey, partnerOf } from "../../league/sides.js";
import { teamsIn } from "../../league/teams.js";
import { dayName } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { moveGame, putAside, takeBack } from "../phone/moving.js";
import { open } from "../phone/open-sheet.js";
import { pass } from "../phone/passes.js";
import { company } from "../phone/seats.js";
import { turnHeading } from "../phone/words.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Pairing } from "../../league/sides.js" */
/** @import { Picks } from "../phone/moving.js" */
/** @import { Night, Turn } from "../phone/shapes.js" */

/** @param {Pairing} pairing @param {number} us */
function picksFrom(pairing, us) {
  const [them = 0, theirPartner = 0] = opponentsOf(pairing, us);
  return { us, partner: partnerOf(pairing, us) ?? 0, them, theirPartner };
}

/** Moves a scorecard to the game that it was meant for, or takes it back. @param {{night: Night, turn: Turn}} props */
export function FixGame({ night, turn: latest }) {
  // The form is about the game that it opened on, which is gone from its turn the moment that it moves.
  const [turn] = useState(latest);
  const card = /** @type {Card} */ (turn.card);
  const { league, team, rules } = night;
  const { seat } = turn;
  const clashes = seat && pairingKey(seat) !== pairingKey(card);
  const [picks, setPicks] = useState({ ...picksFrom(card, team), round: card.round, week: card.week });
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
  const others = teams.filter(({ value }) => value !== picks.us);
  const bye = { value: 0, label: drawsCards(rules) ? "Nobody: we drew the joker" : "Nobody: sitting out" };
  const nobodyYet = { value: 0, label: "Pick a player" };
  const seatsFour = rotates(rules) && picks.them > 0;
  const rounds = night.turns.map(({ number }) => ({ value: number, label: turnHeading(night, number) }));
  const weeks = league.weeks
    .filter(({ status }) => status !== "cancelled")
    .map(({ number, date }) => ({ value: number, label: `Week ${number}, ${dayName(date)}` }));

  const apply = async (/** @type {Picks} */ wanted) => setProblem(await moveGame(night, turn, wanted));
  const leave = () => putAside(card).then(() => open(null));
  // In the playoffs, the likelier cause is that the bracket has changed, and then the hands are another game's.
  const [carrying, leaving] = night.playoff && card.lines.length ? ["", "primary"] : ["primary", ""];
  const drawn = seat?.teams.b && company(night, seat);
  const followDraw = () => seat && apply({ ...picks, ...picksFrom(seat, team) });

  return html`${
    clashes &&
    html`${h(Notice, { tone: "warn" }, drawn ? `The draw has you playing ${drawn}.` : "The draw gives you the bye.")}
      ${drawn && html`<button class="button ${carrying}" onClick=${followDraw}>This scorecard is for our game ${rotates(rules) ? "" : "with "}${drawn}</button>`}
      ${!drawn && !card.lines.length && html`<button class="button primary" onClick=${followDraw}>Take the bye</button>`}
      ${card.lines.length > 0 && html`<button class="button ${leaving}" onClick=${leave}>Leave this scorecard with the organizer, and follow the draw</button>`}
      <p class="muted small">If the draw is wrong, play on: the organizer has been asked. Or change the scorecard here.</p>`
  }
    ${!pass.value?.team && select("us", rotates(rules) ? "I am" : "We are", teams)}
    ${seatsFour && select("partner", "Partner", [nobodyYet, ...others])}
    ${select("them", "Opponent", card.lines.length ? others : [...others, bye])}
    ${seatsFour && select("theirPartner", "Other opponent", [nobodyYet, ...others])}
    <div class="pair">${select("round", "Game", rounds)}${!isSingleNight(rules) && select("week", "Week", weeks)}</div>
    ${problem && html`<p class="field-error" role="alert">${problem}</p>`}
    <button class="button big ${clashes ? "" : "primary"}" onClick=${() => apply(picks)}>
      ${card.lines.length ? "Move the hands there" : "Save the change"}
    </button>
    ${card.version > 0 && html`<button class="button quiet" onClick=${() => takeBack(night, turn)}>${card.teams.b ? "There was no such game" : "There was no bye"}: take it back</button>`}`;
}
