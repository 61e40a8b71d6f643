import { Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { saveOnDevice, scoreSavedFor } from "../offline/outbox.js";
import { useWriting } from "../writing.js";
import { confirmScores } from "./questions.js";
import { finalScore, ScoreFields, typedAs, typedScore, UNTYPED } from "./score-fields.js";
import { sendPreviewed } from "./sending.js";

/** @import { Game, Score } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */
/** @import { Typed } from "./score-fields.js" */

/**
 * Rules on a game as the organizer saw it. If another has ruled since, that is shown, and they are asked.
 * @param {Game} seen @param {object} ruling @param {boolean} corrects a first result needs no second look
 * @returns {Promise<unknown>} false if they back out
 */
async function sendRuling(seen, ruling, corrects) {
  const path = `/api/v1/games/${seen.id}`;
  const body = { ...ruling, replaces: seen.ruling && { score: seen.score, forfeit: seen.ruling.forfeit } };
  try {
    return await (corrects
      ? sendPreviewed("PUT", `${path}/ruling`, body)
      : request("PUT", `${path}/ruling`, { body }));
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "ruling_changed")) throw error;
    const latest = await request("GET", path);
    const question = {
      title: "Someone got there first",
      message: error.message,
      action: "Use mine",
      cancel: "Keep theirs",
    };
    return (await confirm(question)) && sendRuling(latest, ruling, true);
  }
}

/** Types or rules on a game's result. With no server, a score is kept on this device. @param {{night: Night, game: Game, onDone: () => void}} props */
export function Ruling({ night, game, onDone }) {
  const { live, week, offline, name } = night;
  const [seen] = useState(game);
  const [edited, setEdited] = useState(/** @type {Typed | null} */ (null));
  const [note, setNote] = useState("");
  // Saving on this device must not wait for a server that is not there.
  const { write, busy, problem } = useWriting(offline ? undefined : live);
  const saved = scoreSavedFor(night, game);
  const known = saved ?? seen.score;
  const typed = edited ?? (known.a + known.b > 0 ? typedAs(known) : UNTYPED);
  const names = { a: name(game.teams.a), b: name(game.teams.b) };
  const path = `/api/v1/games/${game.id}`;

  /** @param {string} done @param {() => Promise<unknown>} work */
  async function save(done, work) {
    if (!(await write(work))) return;
    toast(done);
    onDone();
  }
  /** @param {Score | null} score @param {string} [forfeit] */
  async function rule(score, forfeit) {
    if (score && !(await confirmScores([{ score }], week.rules))) return false;
    if (score && !forfeit && night.offline) return saveOnDevice(night, game.round, game.teams, score);
    const ruling = forfeit ? { forfeit, played: score ?? undefined } : { score };
    return sendRuling(seen, { ...ruling, note: note.trim() || undefined }, game.status === "final");
  }
  /** It is at the score typed here, if one was, and otherwise at the table's. @param {string} side */
  const forfeit = (side) => () =>
    save("Result saved", async () => {
      const score = edited && typedScore(edited);
      if (!score && (edited?.a || edited?.b)) throw new Error("Type both teams’ points, or neither.");
      return rule(score, side);
    });
  const accept = () =>
    save("Score accepted", () => request("POST", `${path}/accept`, { body: { score: game.score } }));
  const lift = () => save("Ruling removed", () => sendPreviewed("DELETE", `${path}/ruling`));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const score = finalScore(typed);
    if (score) save(offline ? "Saved on this device" : "Result saved", () => rule(score));
  }
  /** @param {string} label @param {() => void} onClick */
  const button = (label, onClick) =>
    html`<button type="button" class="button" hidden=${offline} disabled=${busy} onClick=${onClick}>${label}</button>`;

  return html`<form class="stack" onSubmit=${submit}>
    ${h(ScoreFields, { names, typed, onChange: setEdited })}
    ${offline && (saved || game.status === "final") && html`<p>This corrects the result that it has. For a rematch, pick that game’s tab.</p>`}
    ${problem}
    <button class="button primary big" disabled=${busy || !finalScore(typed)}>${offline ? "Save on this device" : "Save as the final score"}</button>
    ${game.status === "time_up" && button(`Accept ${game.score.a}–${game.score.b} as it stands`, accept)}
    ${game.ruling && button(game.heard_at ? "Remove the ruling, and go by the scorecards" : "Remove this result", lift)}
    <details hidden=${offline}>
      <summary>Add a note, or rule a forfeit</summary>
      <div class="stack tight">
        ${h(Field, { label: "Note for the history", value: note, onInput: setNote, autocomplete: "off" })}
        ${button(`${names.a} forfeits`, forfeit("a"))}
        ${button(`${names.b} forfeits`, forfeit("b"))}
        ${button("Both forfeit", forfeit("both"))}
      </div>
    </details>
  </form>`;
}
