// A game's result as it is being typed.

import { h, html } from "../../client/html.js";
import { Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { SIDES, seatedAt, sideName } from "../../league/sides.js";
import { teamName } from "../../league/teams.js";

/** @import { League, Rules, Score, Side, TeamId } from "../../client/shapes.js" */
/** @typedef {{a: string, b: string, winner?: Side, loners?: Record<TeamId, number>}} Typed */
/** @typedef {{score: Score, winner?: Side | undefined, loners?: Record<TeamId, number> | undefined}} Result */

/** @type {Typed} */
export const UNTYPED = { a: "", b: "" };

/** @param {Score} score @returns {Typed} */
export const typedAs = ({ a, b }) => ({ a: String(a), b: String(b) });

/** Null until both sides have points. @param {Typed} typed */
export const typedScore = ({ a, b }) => (a && b ? { a: Number(a), b: Number(b) } : null);

/** Null until it is one on which a game can end. @param {Typed} typed @param {Rules} rules @returns {Result | null} */
export function typedResult(typed, { ties }) {
  const score = typedScore(typed);
  if (!score) return null;
  const { winner } = typed;
  // With none given, the scorecards' loners stand.
  const loners = Object.keys(typed.loners ?? {}).length ? typed.loners : undefined;
  if (score.a !== score.b || ties === "stand") return { score, loners };
  return ties === "unscored_hand" && winner ? { score, winner, loners } : null;
}

const NUMBER = {
  type: "number",
  inputmode: "numeric",
  min: 0,
  max: 99,
  onFocus: (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select(),
};

/**
 * @param {{league: League, rules: Rules, pairing: import("../../league/sides.js").Pairing, typed: Typed,
 *   onChange: (typed: Typed) => void, offline: boolean}} props a scorecard's typed score cannot hold loners
 */
export function ScoreFields({ league, rules, pairing, typed, onChange, offline }) {
  const sides = SIDES.map((side) => ({ value: side, label: sideName(league, pairing, side) }));
  const score = typedScore(typed);
  const countsLoners = rules.side_prizes.some((prize) => prize.for === "most_loners");

  /** @param {(typeof sides)[number]} side */
  const points = ({ value: side, label }) =>
    h(Field, {
      ...NUMBER,
      label,
      class: "numeral",
      enterkeyhint: "next",
      value: typed[side],
      onInput: (text) => onChange({ ...typed, [side]: text }),
    });
  /** @param {TeamId} id */
  const loners = (id) =>
    h(Field, {
      ...NUMBER,
      label: teamName(league, id),
      placeholder: "0",
      value: typed.loners?.[id] || "",
      onInput: (text) => onChange({ ...typed, loners: { ...typed.loners, [id]: Number(text) } }),
    });
  const ifTied = {
    play_on: html`<p class="muted small centered" role="status">A game never ends tied.</p>`,
    stand: null,
    unscored_hand: h(Choices, {
      legend: "Who won the tie-break hand?",
      options: sides,
      value: typed.winner,
      onChange: (winner) => onChange({ ...typed, winner }),
    }),
  };

  return html`<div class="score-fields">${sides.map(points)}</div>
    ${score && score.a === score.b && ifTied[rules.ties]}
    ${countsLoners && offline && html`<p class="muted small">Loners are not kept on this device. Add them once Upcard is back.</p>`}
    ${countsLoners && !offline && html`<fieldset><legend>Loners made</legend><div class="loner-fields">${seatedAt(pairing).map(loners)}</div></fieldset>`}`;
}
