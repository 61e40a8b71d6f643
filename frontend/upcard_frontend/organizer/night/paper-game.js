import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { saveOnDevice, withoutASeat } from "../offline/outbox.js";
import { useWriting } from "../writing.js";
import { confirmScores } from "./questions.js";
import { finalScore, ScoreFields, UNTYPED } from "./score-fields.js";
import { sendSeating } from "./sending.js";
import { useTeamPick } from "./team-pick.js";

/** @import { TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/**
 * Takes a game that no phone knows of, with its score. Only teams with no game in the round are offered, so it
 * cannot overwrite one. With no server, it is kept on this device.
 * @param {{night: Night, round: number, team?: TeamId | undefined, onClose: () => void}} props
 */
export function PaperGameSheet({ night, round: number, team, onClose }) {
  const { live, week, offline, path, name } = night;
  const round = week.rounds[number - 1];
  // Only the server can take the bye back from a team that turns out to have played.
  const free = [...withoutASeat(night, round), ...(round.bye === null || offline ? [] : [round.bye])];
  const first = useTeamPick("Team", free, name, team);
  const others = free.filter((other) => other !== first.team);
  const second = useTeamPick("Opponent", others, name);
  const [typed, setTyped] = useState(UNTYPED);
  const { write, busy, problem } = useWriting(offline ? undefined : live);
  const [a, b] = [first.team, second.team];
  const score = finalScore(typed);

  async function send() {
    if (!(a && b && score && (await confirmScores([{ score }], week.rules)))) return false;
    if (night.offline) return saveOnDevice(night, number, { a, b }, score);
    return sendSeating(`${path}/rounds/${number}/seating`, { action: "pair", teams: [a, b], score });
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!(await write(send))) return;
    toast(offline ? "Saved on this device" : "Result saved");
    onClose();
  }

  const form = html`<form class="stack" onSubmit=${submit}>
    <div class="card-picks">${first.field}${second.field}</div>
    ${a && b && h(ScoreFields, { names: { a: name(a), b: name(b) }, typed, onChange: setTyped })}
    ${problem}
    <button class="button primary big" disabled=${busy || !(a && b && score)}>${offline ? "Save on this device" : "Save the game"}</button>
  </form>`;
  const full = html`<p>No two teams are without a game here. Tap a table to type its score, or pick another game’s tab.</p>`;
  return h(Sheet, { title: `${round.name}: a final score`, onClose }, free.length > 1 || busy ? form : full);
}
