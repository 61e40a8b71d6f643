import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Notice } from "../../kit/notice.js";
import { Versions } from "../../kit/versions.js";
import { margin } from "../../league/figures.js";
import { how } from "../../league/hand-words.js";
import { leader, points } from "../../league/score.js";
import { sideName } from "../../league/sides.js";
import { sendStep } from "../sending.js";
import { useWriting } from "../writing.js";
import { whosePhones } from "./phones.js";

/** @import { Game, Line, Version } from "../../client/shapes.js" */

/**
 * A disputed game's scorecards side by side. One tap says which is right, and the game goes on from there.
 * @param {{night: import("./night.js").Night, game: Game, onSettled?: () => void}} props
 */
export function Dispute({ night: { live, league, week, name }, game, onSettled }) {
  const path = `/api/v1/games/${game.id}`;
  const { answer, error } = useReading(path, { revision: JSON.stringify(game.seen) });
  const { write, busy, problem } = useWriting(live);
  if (!answer) {
    return error instanceof Error
      ? h(Notice, { tone: "bad" }, error.message)
      : html`<p class="muted">Fetching the scorecards…</p>`;
  }
  /** @type {Version[]} */
  const versions = answer.versions;
  const phones = whosePhones(versions, name);
  const columns = versions.map((version, place) => ({ ...version, name: phones[place] }));

  /** @param {Line} line */
  function describe(line) {
    if (line.kind === "score") return `Score set to ${line.a}–${line.b}`;
    const { a, b } = points(line, week.rules);
    return a + b ? `${sideName(league, game, a ? "a" : "b")} +${a + b}, ${how(line)}` : "Misdeal, no points";
  }

  /** @param {Version} version */
  function ahead({ score }) {
    const side = leader(score);
    return side ? `to ${sideName(league, game, side)}` : "tied";
  }

  /** @param {Version} picked */
  async function pick({ card, version }) {
    if (await write(() => sendStep("POST", `${path}/pick`, { card, version }))) onSettled?.();
  }

  return html`${h(Versions, { columns, rules: week.rules, describe })}
    <div class="dispute-picks">
      ${columns.map(
        (
          column,
        ) => html`<button type="button" key=${column.card} class="button" disabled=${busy} onClick=${() => pick(column)}>
          <span class="numeral">${margin(column.score)}</span> <small class="truncate">${ahead(column)}</small> ${column.name} is right
        </button>`,
      )}
    </div>
    ${problem}`;
}
