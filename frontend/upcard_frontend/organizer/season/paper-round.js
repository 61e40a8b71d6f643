import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { entrantsPerTable, entrantWords } from "../../league/format.js";
import {
  BLANK,
  faultIn,
  isWritten,
  needsWinner,
  seatedAt,
  seatsOn,
  unseated,
  wasPlayed,
} from "./paper-sheet.js";

/** @import { Rules, Team } from "../../client/shapes.js" */
/** @import { PaperGame, PaperRound } from "./paper-sheet.js" */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

// In a big league the rest appear as these fill up.
const BLANKS_SHOWN = 4;

/**
 * One column of the paper grid. A list offers only the teams that are still free in this round.
 * @param {{number: number, round: PaperRound, teams: Team[], rules: Rules, checked: boolean, onChange: (round: PaperRound) => void}} props
 *   `checked` shows what is missing, once the organizer has tried to save
 */
export function RoundColumn({ number, round, teams, rules, checked, onChange }) {
  const free = unseated(round, teams);
  const words = entrantWords(rules);
  const written = round.games.map(isWritten).lastIndexOf(true) + 1;
  const tables = Math.max(
    written,
    Math.min(Math.floor(teams.length / entrantsPerTable(rules)), written + BLANKS_SHOWN),
  );
  const games = Array.from({ length: tables }, (_, place) => round.games[place] ?? BLANK);

  /** @param {number} chosen @param {string} blank */
  const choices = (chosen, blank) => [
    { value: 0, label: blank },
    ...teams
      .filter((team) => team.id === chosen || free.includes(team))
      .map(({ id, name }) => ({ value: id, label: name })),
  ];

  /** @param {PaperGame} game @param {number} place */
  function table(game, place) {
    /** @param {Partial<PaperGame>} change */
    const write = (change) =>
      onChange({ ...round, games: games.map((each, at) => (at === place ? { ...each, ...change } : each)) });
    const nameOf = (/** @type {number} */ id) => teams.find((team) => team.id === id)?.name;

    /** @param {"a" | "b"} side */
    function line(side) {
      const label = `Game ${number}, table ${place + 1}, ${side === "a" ? "first" : "second"} ${words.side}`;
      const points = /** @type {const} */ (`points_${side}`);
      const seats = seatsOn(side, rules).map(
        (
          seat,
          index,
        ) => html`<select aria-label=${index ? `${label}’s partner` : label} value=${game[seat]} onInput=${(/** @type {Typed} */ event) => write({ [seat]: Number(event.currentTarget.value) })}>
          ${choices(game[seat], `${words.One}…`).map(({ value, label: name }) => html`<option key=${value} value=${value}>${name}</option>`)}
        </select>`,
      );
      return html`<div class="paper-seats">${seats}</div>
        <input
          class="numeral" aria-label="${label}’s points" inputmode="numeric" enterkeyhint="next" autocomplete="off" maxlength="2" placeholder="Pts"
          value=${game[points]} onInput=${(/** @type {Typed} */ event) => write({ [points]: event.currentTarget.value.trim() })}
        />`;
    }

    const sideOption = (/** @type {"a" | "b"} */ side) => ({
      value: side,
      label: seatsOn(side, rules)
        .map((seat) => nameOf(game[seat]))
        .join(" & "),
    });
    const winner =
      needsWinner(game, rules) &&
      h(Field, {
        label: "Won the tie-break hand",
        options: [{ value: "", label: "Choose…" }, sideOption("a"), sideOption("b")],
        value: game.winner,
        onInput: (side) => write({ winner: side }),
      });
    const lonersOf = (/** @type {number} */ id) =>
      h(Field, {
        key: id,
        label: nameOf(id) ?? "",
        inputmode: "numeric",
        pattern: "[0-9]{0,2}",
        value: game.loners[id] ?? "",
        onInput: (count) => write({ loners: { ...game.loners, [id]: count } }),
      });
    const loners =
      rules.side_prizes.some((prize) => prize.for === "most_loners") &&
      isWritten(game) &&
      html`<details><summary>Loners</summary><div class="paper-seats">${seatedAt(game).map(lonersOf)}</div></details>`;
    const fault = checked && faultIn(game, rules);
    return html`<div class="stack tight" key=${place}>
      <div class="paper-game">${line("a")}${line("b")}</div>
      ${winner}${loners}
      ${fault && html`<p class="field-error" role="alert">${fault}</p>`}
    </div>`;
  }

  const absent = free.length ? `Absent, so a loss: ${free.map(({ name }) => name).join(", ")}` : null;
  const byes = [...round.byes, 0].slice(0, entrantsPerTable(rules) - 1);
  /** @param {number} id @param {number} place */
  const bye = (id, place) =>
    h(Field, {
      label: place ? "Another bye" : "Bye",
      options: choices(id, "Nobody"),
      value: id,
      onInput: (picked) =>
        onChange({
          ...round,
          byes: byes.map((each, at) => (at === place ? Number(picked) : each)).filter(Boolean),
        }),
      hint:
        place < byes.length - 1
          ? null
          : wasPlayed(round)
            ? absent
            : "Leave this game empty if it wasn’t played.",
    });
  return html`<section class="card stack" aria-label="Game ${number}">
    <h2>Game ${number}</h2>
    ${games.map(table)}${byes.map(bye)}
  </section>`;
}
