import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../requests.js";
import { finalScore, ScoreFields, typedAs, UNTYPED } from "./score-fields.js";
import { sendPreviewed } from "./sending.js";

/** Types or rules on a game's result. @param {{night: import("./night.js").Night, game: import("../../client/shapes.js").Game, onDone: () => void}} props */
export function Ruling({ night: { live, name }, game, onDone }) {
  const isBlank = game.status === "waiting" || game.score.a + game.score.b === 0;
  const [typed, setTyped] = useState(isBlank ? UNTYPED : typedAs(game.score));
  const [note, setNote] = useState("");
  const { write, busy, problem } = useWriting(live);
  const names = { a: name(game.teams.a), b: name(game.teams.b) };
  const score = finalScore(typed);
  const path = `/api/v1/games/${game.id}`;

  /** @param {string} done @param {() => Promise<unknown>} work */
  async function save(done, work) {
    if (!(await write(work))) return;
    toast(done);
    onDone();
  }
  /** A game's first result corrects nothing, so it needs no second look. @param {object} ruling */
  function rule(ruling) {
    const body = { ...ruling, note: note.trim() || undefined };
    const to = `${path}/ruling`;
    save("Result saved", () =>
      game.status === "final" ? sendPreviewed("PUT", to, body) : request("PUT", to, { body }),
    );
  }
  const accept = () =>
    save("Score accepted", () => request("POST", `${path}/accept`, { body: { score: game.score } }));
  const lift = () => save("Ruling removed", () => sendPreviewed("DELETE", `${path}/ruling`));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (score) rule({ score });
  }
  /** @param {string} label @param {() => void} onClick */
  const button = (label, onClick) =>
    html`<button type="button" class="button" disabled=${busy} onClick=${onClick}>${label}</button>`;

  return html`<form class="stack" onSubmit=${submit}>
    ${h(ScoreFields, { names, typed, onChange: setTyped })}
    ${problem}
    <button class="button primary big" disabled=${busy || !score}>Save as the final score</button>
    ${game.status === "time_up" && button(`Accept ${game.score.a}–${game.score.b} as it stands`, accept)}
    ${game.ruling && button("Remove the ruling, and go by the scorecards", lift)}
    <details>
      <summary>Add a note, or rule a forfeit</summary>
      <div class="stack tight">
        ${h(Field, { label: "Note for the history", value: note, onInput: setNote, autocomplete: "off" })}
        ${button(`${names.a} forfeits`, () => rule({ forfeit: "a" }))}
        ${button(`${names.b} forfeits`, () => rule({ forfeit: "b" }))}
        ${button("Both forfeit", () => rule({ forfeit: "both" }))}
      </div>
    </details>
  </form>`;
}
