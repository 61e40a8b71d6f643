import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { drawsCards, entrantsPerTable } from "../../league/format.js";
import { versus } from "../../league/sides.js";
import { teamNames } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { sendSeating } from "../sending.js";
import { useWriting } from "../writing.js";
import { Deck } from "./deck.js";
import { standingIn } from "./night.js";
import { pairingOf } from "./team-pick.js";

/** @import { TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** Tap out each table in turn. Whoever is left over has a bye. @param {import("./seat-changes.js").Props} props */
export function RecordDraw({ night: { live, league, week, path, name }, round, onClose }) {
  const standing = standingIn(week, round).sort((x, y) => name(x).localeCompare(name(y)));
  const [tapped, setTapped] = useState(/** @type {TeamId[]} */ ([]));
  const { write, busy, problem } = useWriting(live);

  const size = entrantsPerTable(week.rules);
  const tables = tapped.flatMap((_, place) =>
    (place + 1) % size ? [] : [tapped.slice(place + 1 - size, place + 1)],
  );
  const left = standing.filter((team) => !tables.flat().includes(team));
  const byes = left.length + round.byes.length < size ? left : [];

  /** @param {TeamId} team */
  const tap = (team) =>
    setTapped(tapped.includes(team) ? tapped.filter((other) => other !== team) : [...tapped, team]);

  async function save() {
    const body = { tables: tables.map(pairingOf), byes };
    if (await write(() => sendSeating(`${path}/rounds/${round.number}/draw`, body))) onClose();
  }

  /** @param {TeamId[]} table */
  function row(table) {
    const title = versus(league, pairingOf(table));
    const part = () => setTapped(tapped.filter((team) => !table.includes(team)));
    return html`<li class="row">
      <strong class="grow">${title}</strong>
      <button type="button" class="button small quiet" aria-label="Undo ${title}" disabled=${busy} onClick=${part}>Undo</button>
    </li>`;
  }

  return html`${
    left.length >= size &&
    html`<p>${size === 2 ? "Tap two teams that play each other." : "Tap two partners, and then their opponents."}</p>
        <div class="team-taps">
          ${left.map(
            (team) =>
              html`<button type="button" key=${team} class="button" aria-pressed=${tapped.includes(team)} disabled=${busy} onClick=${() => tap(team)}>${name(team)}</button>`,
          )}
        </div>`
  }
    <ul class="list" aria-live="polite">
      ${tables.map(row)}
      ${byes.length > 0 && html`<li>Bye: <strong>${teamNames(league, byes)}</strong></li>`}
    </ul>
    ${problem}
    <button type="button" class="button primary big sheet-foot" disabled=${busy || !(tables.length || byes.length)} onClick=${save}>Save the draw</button>`;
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
    { title: `Game ${round} ${drawsCards(night.week.rules) ? "with real cards" : "by hand"}`, onClose },
    recording
      ? h(RecordDraw, { night, round: night.week.rounds[round - 1], onClose })
      : html`${h(Deck, { night, hadBye: night.week.had_bye })}
          <button type="button" class="button primary big" onClick=${leave}>Let the tables pick</button>
          <p class="muted small centered">Each table says who is playing on its phone, so you type nothing.</p>
          <button type="button" class="button" onClick=${() => setRecording(true)}>Record the draw here</button>`,
  );
}
