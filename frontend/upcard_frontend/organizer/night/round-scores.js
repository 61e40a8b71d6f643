import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { gameRules } from "../../league/format.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { saveOnDevice, scoreSavedFor } from "../offline/outbox.js";
import { confirmScores } from "../questions.js";
import { sendRuling } from "../sending.js";
import { useWriting } from "../writing.js";
import { unfinished } from "./night.js";
import { ScoreFields, typedResult, UNTYPED } from "./score-fields.js";

/** @import { Game } from "../../client/shapes.js" */
/** @import { Typed } from "./score-fields.js" */

/** @param {HTMLFormElement} form @returns {HTMLElement[]} */
const stopsOf = (form) =>
  /** @type {HTMLElement[]} */ ([...form.querySelectorAll(".score-fields input, button")]);

/** Enter goes to the next score, and from the last to Save. @param {KeyboardEvent & {currentTarget: HTMLFormElement}} event */
function onward(event) {
  const { target } = event;
  if (event.key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const comesAfter = (/** @type {Node} */ stop) =>
    target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
  stopsOf(event.currentTarget).find(comesAfter)?.focus();
}

/** A round's scores from paper, table after table. Those left blank stay as they are. @param {{night: import("./night.js").Night, round: number, onClose: () => void}} props */
export function RoundScores({ night, round: number, onClose }) {
  const { live, league, week, offline } = night;
  const rules = gameRules(week);
  const round = week.rounds[number - 1];
  // Not live, so that a table that finishes meanwhile does not move the boxes under the organizer's thumb.
  const [games, setGames] = useState(() => unfinished(round).filter((game) => !scoreSavedFor(night, game)));
  const [sheet, setSheet] = useState(/** @type {Record<number, Typed>} */ ({}));
  const { write, busy, problem } = useWriting(offline ? undefined : live);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => void (form.current && stopsOf(form.current)[0].focus()), []);
  const written = games.filter(({ id }) => sheet[id]?.a || sheet[id]?.b);

  /** @param {Game} game */
  function resultOf(game) {
    const result = typedResult(sheet[game.id], rules);
    if (!result) throw new Error(`Table ${game.table} does not have a final score yet.`);
    return { game, result, score: result.score, where: `Table ${game.table}` };
  }

  async function saveAll() {
    const results = written.map(resultOf);
    if (!(await confirmScores(results, rules))) return false;
    for (const { game, result } of results) {
      const hasFinished = !unfinished(night.week.rounds[number - 1]).some(({ id }) => id === game.id);
      const saved = night.offline
        ? saveOnDevice(night, number, game, result)
        : sendRuling(game, result, hasFinished);
      if (!(await saved)) return false;
      setGames((left) => left.filter((other) => other !== game));
    }
    return true;
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!(await write(saveAll))) return;
    toast(`${counted(written.length, "score")} saved`);
    onClose();
  }

  /** @param {Game} game */
  const table = (game) => html`<fieldset key=${game.id} class="stack tight" disabled=${busy}>
    <legend class="eyebrow">Table ${game.table}</legend>
    ${h(ScoreFields, { league, rules, offline, pairing: game, typed: sheet[game.id] ?? UNTYPED, onChange: (typed) => setSheet({ ...sheet, [game.id]: typed }) })}
  </fieldset>`;

  return h(
    Sheet,
    { title: `${round.name}: scores from paper`, onClose },
    html`<form class="stack round-scores" ref=${form} onSubmit=${submit} onKeyDown=${onward}>
      ${games.map(table)}
      <div class="stack tight sheet-foot">
        ${problem}
        <button class="button primary big" disabled=${busy || !written.length}>Save ${counted(written.length, "score")}${offline && " on this device"}</button>
      </div>
    </form>`,
  );
}
