import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { awaiting } from "../../kit/states.js";
import { entrantWords } from "../../league/format.js";
import { byName } from "../../league/teams.js";
import { USUAL_RULES } from "../../league/usual-rules.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";
import { PassSheet } from "./pass-sheet.js";

/** @import { Pass } from "../../client/shapes.js" */

const ROOM = { id: null, name: "Room pass" };

/** @param {import("../shapes.js").ScreenProps} props */
export default function Passes({ slug, live }) {
  const path = `${leaguePath(slug)}/passes`;
  const teams = byName(live.league.value?.teams ?? []);
  const { answer, error, retry } = useReading(path, { revision: teams.length });
  const { write, problem } = useWriting();
  const [shown, setShown] = useState(/** @type {Pass | null} */ (null));

  /** @param {Pass | null} pass */
  function showAfterChange(pass) {
    setShown(pass);
    retry();
  }

  /** @param {{id: number | null, name: string}} holder */
  function row({ id, name }) {
    const held = /** @type {Pass[]} */ (answer.passes).filter((pass) => pass.team === id);
    const make = () =>
      write(async () => showAfterChange(await request("POST", path, { body: { team: id } })));
    const open = (/** @type {Pass} */ pass) =>
      html`<button type="button" class="button pass-code" translate=${false} onClick=${() => setShown(pass)}>
        <span class="visually-hidden">${name}: </span>${pass.code}
      </button>`;
    return html`<li class="access-row" key=${id}>
      <strong>${name}</strong>
      <div class="row tight">
        ${held.length ? held.map(open) : html`<button type="button" class="button quiet" aria-label=${id === null ? "Make a pass for the room" : `Make a pass for ${name}`} onClick=${make}>Make a pass</button>`}
      </div>
    </li>`;
  }

  function list() {
    if (!answer) return awaiting(error, retry);
    return html`<ul class="card list access-list">${[ROOM, ...teams].map(row)}</ul>`;
  }

  const { one } = entrantWords(live.league.value?.rules ?? USUAL_RULES);
  const holder = teams.find(({ id }) => id === shown?.team);
  const title = holder ? `Pass for ${holder.name}` : ROOM.name;
  return html`<div class="access-screen stack">
    <div class="row spread"><h1>Passes</h1><a class="button primary" href="/print/${slug}/passes" target="_blank">Print them all</a></div>
    <p class="muted">A ${one}’s pass scores that ${one}’s games only. Tap a code to show it to a phone, replace it or revoke it.</p>
    ${problem}${list()}
    ${shown && h(PassSheet, { pass: shown, title, path: `${path}/${shown.id}`, onChange: showAfterChange })}
  </div>`;
}
