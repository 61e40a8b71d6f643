import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { BLANK, faultIn, isWritten, unseated, wasPlayed } from "./paper-sheet.js";

/** @import { Team } from "../../client/shapes.js" */
/** @import { PaperGame, PaperRound } from "./paper-sheet.js" */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

// In a big league the rest appear as these fill up.
const BLANKS_SHOWN = 4;

/**
 * One column of the paper grid. A list offers only the teams that are still free in this round.
 * @param {{number: number, round: PaperRound, teams: Team[], checked: boolean, onChange: (round: PaperRound) => void}} props
 *   `checked` shows what is missing, once the organizer has tried to save
 */
export function RoundColumn({ number, round, teams, checked, onChange }) {
  const free = unseated(round, teams);
  const written = round.games.map(isWritten).lastIndexOf(true) + 1;
  const tables = Math.max(written, Math.min(Math.floor(teams.length / 2), written + BLANKS_SHOWN));
  const games = Array.from({ length: tables }, (_, place) => round.games[place] ?? BLANK);

  /** @param {number} chosen @param {string} blank */
  const choices = (chosen, blank) => [
    { value: 0, label: blank },
    ...teams
      .filter((team) => team.id === chosen || free.includes(team))
      .map(({ id, name }) => ({ value: id, label: name })),
  ];

  /** @param {PaperGame} game @param {number} place @param {"a" | "b"} side */
  function line(game, place, side) {
    const label = `Game ${number}, table ${place + 1}, ${side === "a" ? "first" : "second"} team`;
    const points = /** @type {const} */ (`points_${side}`);
    /** @param {Partial<PaperGame>} change */
    const write = (change) =>
      onChange({ ...round, games: games.map((each, at) => (at === place ? { ...each, ...change } : each)) });
    return html`<select aria-label=${label} value=${game[side]} onInput=${(/** @type {Typed} */ event) => write({ [side]: Number(event.currentTarget.value) })}>
        ${choices(game[side], "Team…").map(({ value, label: name }) => html`<option key=${value} value=${value}>${name}</option>`)}
      </select>
      <input
        class="numeral" aria-label="${label}’s points" inputmode="numeric" enterkeyhint="next" autocomplete="off" maxlength="2" placeholder="Pts"
        value=${game[points]} onInput=${(/** @type {Typed} */ event) => write({ [points]: event.currentTarget.value.trim() })}
      />`;
  }

  const absent = free.length ? `Absent, so a loss: ${free.map(({ name }) => name).join(", ")}` : null;
  return html`<section class="card stack" aria-label="Game ${number}">
    <h2>Game ${number}</h2>
    ${games.map((game, place) => {
      const fault = checked && faultIn(game);
      return html`<div class="paper-game" key=${place}>
        ${line(game, place, "a")}${line(game, place, "b")}
        ${fault && html`<p class="field-error" role="alert">${fault}</p>`}
      </div>`;
    })}
    ${h(Field, {
      label: "Bye",
      options: choices(round.bye, "Nobody"),
      value: round.bye,
      onInput: (id) => onChange({ ...round, bye: Number(id) }),
      hint: wasPlayed(round) ? absent : "Leave this game empty if it wasn’t played.",
    })}
  </section>`;
}
