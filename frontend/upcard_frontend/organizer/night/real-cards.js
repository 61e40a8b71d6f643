import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";
import { Deck } from "./deck.js";
import { standingIn } from "./night.js";
import { sendSeating } from "./sending.js";

/** @import { TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** Tap the teams in twos; an odd one left over has the bye. @param {import("./seat-changes.js").Props} props */
export function RecordDraw({ night: { live, week, path, name }, round, onClose }) {
  const standing = standingIn(week, round).sort((x, y) => name(x).localeCompare(name(y)));
  const [tapped, setTapped] = useState(/** @type {TeamId[]} */ ([]));
  const { write, busy, problem } = useWriting(live);

  const pairs = tapped.flatMap((team, place) => (place % 2 ? [[tapped[place - 1], team]] : []));
  const left = standing.filter((team) => !pairs.flat().includes(team));
  const bye = left.length === 1 && round.bye === null ? left[0] : undefined;

  /** @param {TeamId} team */
  const tap = (team) =>
    setTapped(tapped.includes(team) ? tapped.filter((other) => other !== team) : [...tapped, team]);
  /** @param {TeamId[]} pair */
  const part = (pair) => setTapped(tapped.filter((team) => !pair.includes(team)));

  async function save() {
    if (await write(() => sendSeating(`${path}/rounds/${round.number}/draw`, { pairs, bye }))) onClose();
  }

  return html`${
    left.length > 1 &&
    html`<p>Tap two teams that drew matching cards.</p>
        <div class="team-taps">
          ${left.map(
            (team) =>
              html`<button type="button" key=${team} class="button" aria-pressed=${tapped.includes(team)} onClick=${() => tap(team)}>${name(team)}</button>`,
          )}
        </div>`
  }
    <ul class="list" aria-live="polite">
      ${pairs.map(
        (pair) => html`<li class="row">
          <span class="grow"><strong>${name(pair[0])}</strong> v <strong>${name(pair[1])}</strong></span>
          <button type="button" class="button small quiet" aria-label="Undo ${name(pair[0])} v ${name(pair[1])}" onClick=${() => part(pair)}>Undo</button>
        </li>`,
      )}
      ${bye && html`<li><strong>${name(bye)}</strong> drew the joker</li>`}
    </ul>
    ${problem}
    <button type="button" class="button primary big sheet-foot" disabled=${busy || !(pairs.length || bye)} onClick=${save}>Save the draw</button>`;
}

/** @param {{night: Night, round: number, leaveToTables: (round: number) => void, onClose: () => void}} props */
export function RealCards({ night, round, leaveToTables, onClose }) {
  const [recording, setRecording] = useState(false);

  function leave() {
    leaveToTables(round);
    onClose();
  }

  return h(
    Sheet,
    { title: `Game ${round} with real cards`, onClose },
    recording
      ? h(RecordDraw, { night, round: night.week.rounds[round - 1], onClose })
      : html`${h(Deck, { night, hadBye: night.week.had_bye })}
          <button type="button" class="button primary big" onClick=${leave}>Let the tables pick</button>
          <p class="muted small centered">Each table picks its opponent on its phone, so you type nothing.</p>
          <button type="button" class="button" onClick=${() => setRecording(true)}>Record the draw here</button>`,
  );
}
