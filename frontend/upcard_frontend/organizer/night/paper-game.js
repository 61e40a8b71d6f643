import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { entrantWords, gameRules } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { saveOnDevice, withoutASeat } from "../offline/outbox.js";
import { confirmScores } from "../questions.js";
import { sendSeating } from "../sending.js";
import { useWriting } from "../writing.js";
import { ScoreFields, typedResult, UNTYPED } from "./score-fields.js";
import { pairingOf, pairUp, seatLabels, useTeamPicks } from "./team-pick.js";

/** @import { TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/**
 * Takes a game that no phone knows of, with its score. Only teams with no game in the round are offered, so it
 * cannot overwrite one. With no server, it is kept on this device.
 * @param {{night: Night, round: number, team?: TeamId | undefined, onClose: () => void}} props
 */
export function PaperGameSheet({ night, round: number, team, onClose }) {
  const { live, league, week, offline, path } = night;
  const rules = gameRules(week);
  const round = week.rounds[number - 1];
  // Only the server can take a bye back from a team that turns out to have played.
  const free = [...withoutASeat(night, round), ...(offline ? [] : round.byes)];
  const labels = seatLabels(night);
  const { picked, fields } = useTeamPicks(night, labels, free, team);
  const [typed, setTyped] = useState(UNTYPED);
  const { write, busy, problem } = useWriting(offline ? undefined : live);
  const result = typedResult(typed, rules);

  async function send() {
    if (!(picked && result && (await confirmScores([result], rules)))) return false;
    if (night.offline) return saveOnDevice(night, number, pairingOf(picked), result);
    return sendSeating(`${path}/rounds/${number}/seating`, { ...pairUp(picked), ...result });
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!(await write(send))) return;
    toast(offline ? "Saved on this device" : "Result saved");
    onClose();
  }

  const form = html`<form class="stack" onSubmit=${submit}>
    <div class="card-picks">${fields}</div>
    ${picked && h(ScoreFields, { league, rules, offline, pairing: pairingOf(picked), typed, onChange: setTyped })}
    ${problem}
    <button class="button primary big" disabled=${busy || !(picked && result)}>${offline ? "Save on this device" : "Save the game"}</button>
  </form>`;
  const full = html`<p>Too few ${entrantWords(rules).many} are without a game here. Tap a table to type its score, or pick another game’s tab.</p>`;
  return h(
    Sheet,
    { title: `${round.name}: a final score`, onClose },
    free.length >= labels.length || busy ? form : full,
  );
}
