import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { gameRules } from "../../league/format.js";
import { onSide, SIDES, sideName } from "../../league/sides.js";
import { useState } from "../../vendor/hooks.js";
import { saveOnDevice, scoreSavedFor } from "../offline/outbox.js";
import { confirmScores } from "../questions.js";
import { sendPreviewed, sendRuling, sendStep } from "../sending.js";
import { useWriting } from "../writing.js";
import { ScoreFields, typedAs, typedResult, typedScore, UNTYPED } from "./score-fields.js";

/** @import { Game, Side } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */
/** @import { Result, Typed } from "./score-fields.js" */

/** Types or rules on a game's result. With no server, a score is kept on this device. @param {{night: Night, game: Game, onDone: () => void}} props */
export function Ruling({ night, game, onDone }) {
  const { live, league, offline, name } = night;
  const rules = gameRules(night.week);
  const [seen] = useState(game);
  const [edited, setEdited] = useState(/** @type {Typed | null} */ (null));
  const [note, setNote] = useState("");
  // Saving on this device must not wait for a server that is not there.
  const { write, busy, problem } = useWriting(offline ? undefined : live);
  const saved = scoreSavedFor(night, game);
  const known = saved ?? seen.score;
  const typed = edited ?? (known.a + known.b > 0 ? { ...typedAs(known), loners: seen.loners } : UNTYPED);
  const result = typedResult(typed, rules);
  const path = `/api/v1/games/${game.id}`;

  /** @param {string} done @param {() => Promise<unknown>} work */
  async function save(done, work) {
    if (!(await write(work))) return;
    toast(done);
    onDone();
  }
  /** @param {object} ruling */
  const rule = (ruling) =>
    sendRuling(seen, { ...ruling, note: note.trim() || undefined }, game.status === "final");
  /** @param {Result} result */
  async function saveScore(result) {
    if (!(await confirmScores([result], rules))) return false;
    return night.offline ? saveOnDevice(night, game.round, game, result) : rule(result);
  }
  /**
   * It is at the score typed here, if one was, and otherwise at the table's.
   * @param {Side | "both"} side @param {number} [left] a player whose partner is not to blame
   */
  const forfeit = (side, left) => () =>
    save("Result saved", async () => {
      const played = (edited && typedScore(edited)) ?? undefined;
      if (!played && (edited?.a || edited?.b)) throw new Error("Type both sides’ points, or neither.");
      if (played && !(await confirmScores([{ score: played, final: false }], rules))) return false;
      return rule({ forfeit: side, played, left });
    });
  const accept = () =>
    save("Score accepted", () => sendStep("POST", `${path}/accept`, { score: game.score }));
  const lift = () => save("Ruling removed", () => sendPreviewed("DELETE", `${path}/ruling`));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (result) save(offline ? "Saved on this device" : "Result saved", () => saveScore(result));
  }
  /** @param {string} label @param {() => void} onClick */
  const button = (label, onClick) =>
    html`<button type="button" class="button" hidden=${offline} disabled=${busy} onClick=${onClick}>${label}</button>`;

  return html`<form class="stack" onSubmit=${submit}>
    ${h(ScoreFields, { league, rules, pairing: game, typed, onChange: setEdited, offline })}
    ${offline && (saved || game.status === "final") && html`<p>This corrects the result that it has. For a rematch, pick that game’s tab.</p>`}
    ${problem}
    <button class="button primary big" disabled=${busy || !result}>${offline ? "Save on this device" : "Save as the final score"}</button>
    ${game.status === "time_up" && button(`Accept ${game.score.a}–${game.score.b} as it stands`, accept)}
    ${game.ruling && button(game.heard_at ? "Remove the ruling, and go by the scorecards" : "Remove this result", lift)}
    <details hidden=${offline}>
      <summary>Add a note, or rule a forfeit</summary>
      <div class="stack tight">
        ${h(Field, { label: "Note for the history", value: note, onInput: setNote, autocomplete: "off" })}
        ${SIDES.map((side) => button(`${sideName(league, game, side)} ${game.partners ? "forfeit" : "forfeits"}`, forfeit(side)))}
        ${button("Both forfeit", forfeit("both"))}
        ${game.partners && SIDES.flatMap((side) => onSide(game, side).map((id) => button(`${name(id)} left in mid-game`, forfeit(side, id))))}
      </div>
    </details>
  </form>`;
}
