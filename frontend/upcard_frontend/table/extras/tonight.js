import { h, html } from "../../client/html.js";
import { ordinal, record } from "../../league/figures.js";
import { opponentIn } from "../../league/rounds.js";
import { dayName } from "../../league/times.js";
import { weekName } from "../../league/tonight.js";
import { isFinished, partnership, roundName } from "../night.js";
import { chooseTeam, pass } from "../passes.js";
import { goTo } from "../position.js";
import { open } from "../sheets.js";
import { menuItem } from "./more.js";

/** @import { Night, Turn } from "../shapes.js" */

/** "Won 10–7" @param {Night} night @param {Turn} turn */
function outcome({ team }, turn) {
  const { card, stage } = turn;
  if (!card) return "";
  if (!stage) return "A win";
  const [us, them] =
    card.teams.a === team ? /** @type {const} */ (["a", "b"]) : /** @type {const} */ (["b", "a"]);
  const word = stage.disputed
    ? "Disputed "
    : isFinished(turn)
      ? stage.winner === us
        ? "Won "
        : "Lost "
      : "";
  return `${word}${stage.score[us]}–${stage.score[them]}`;
}

/** The team's games tonight, any of which can be opened. @param {{night: Night, turn?: Turn}} props */
export function OurGames({ night, turn: shown }) {
  // Once the night is over, no game is still to come.
  const turns = night.turns.filter(({ card }) => night.open || card);
  if (!turns.length) return null;
  return html`<ol class="menu">
    ${turns.map((turn) => {
      const other = turn.card && opponentIn(turn.card, night.team);
      return html`<li>
        <button class="menu-item hand" aria-current=${turn.number === shown?.number} onClick=${() => goTo({ week: night.number, round: turn.number })}>
          <span class="grow">
            <small class="muted">${roundName(night, turn.number)}</small> ${other ? `v ${partnership(night, other).name}` : turn.card ? "The bye" : "No game yet"}
          </span>
          <strong>${outcome(night, turn)}</strong>
        </button>
      </li>`;
    })}
  </ol>`;
}

/** @param {{night: Night, turn: Turn}} props */
export function Tonight({ night, turn }) {
  const { league, week, team, number } = night;
  const row = night.playoff
    ? null
    : week?.standings.find((row) => row.team === team && row.wins + row.losses > 0);
  const otherWeeks = league.weeks.filter(
    (other) => Math.abs(other.number - number) === 1 && other.status === "open",
  );
  function changeTeam() {
    open(null);
    chooseTeam(null);
  }

  return html`<div>
      <p class="eyebrow">${weekName(league.weeks[number - 1])} · ${dayName(league.weeks[number - 1].date)}</p>
      <p><strong>${partnership(night, team).name}</strong>${row && ` are ${record(row)}, ${row.tied ? "joint " : ""}${ordinal(row.rank)} tonight`}</p>
    </div>
    ${h(OurGames, { night, turn })}
    <div class="menu">
      <a class="menu-item" href="/l/${league.slug}">Everyone’s scores and standings</a>
      ${otherWeeks.map((other) => menuItem(`Go to ${weekName(other).toLowerCase()}`, () => goTo({ week: other.number, round: 1 })))}
      ${menuItem("Tell the organizer, privately", () => open("complaint"))}
      ${!pass.value?.team && menuItem("We’re a different team", changeTeam)}
      ${menuItem("Use another pass", () => open("pass"))}
      <a class="menu-item" href="/guide">How to play</a>
    </div>`;
}
