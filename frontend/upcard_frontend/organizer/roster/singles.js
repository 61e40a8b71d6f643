import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { confirm } from "../../kit/confirm.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";
import { PlayerSheet } from "./player-sheet.js";

/** @import { Roster, RosterPlayer } from "../../client/shapes.js" */

/**
 * The pool of players who wait for a partner.
 * @param {{roster: Roster, league: import("../../client/shapes.js").League, live: import("../../client/live.js").Live}} props
 */
export function Singles({ roster: { singles }, league, live }) {
  const [pickedIds, setPickedIds] = useState(/** @type {number[]} */ ([]));
  const [editing, setEditing] = useState(/** @type {RosterPlayer | null} */ (null));
  const { write, busy, problem } = useWriting(live);
  const picked = pickedIds.filter((id) => singles.some((single) => single.id === id));
  const path = `${leaguePath(league.slug)}/singles`;
  const oddOneOut = singles.length === 1;

  /** @param {{pairs?: number[][]}} body */
  const pair = (body) =>
    write(async () => {
      const { teams } = await request("POST", `${path}/pairs`, { body });
      toast(teams.length === 1 ? `Paired ${teams[0].name}` : `Made ${counted(teams.length, "team")}`);
    });

  /** @param {RosterPlayer} single */
  const remove = (single) =>
    write(async () => {
      setEditing(null);
      const question = { title: `Remove ${single.name}?`, action: "Remove", danger: true };
      return (await confirm(question)) && request("DELETE", `${path}/${single.id}`);
    });

  /** @param {RosterPlayer} single */
  const row = (single) => {
    /** @param {boolean} on */
    const onChange = (on) =>
      setPickedIds(on ? [...picked.slice(-1), single.id] : picked.filter((id) => id !== single.id));
    const name = html`<span class="grow"><strong>${single.name}</strong><small>${single.contact}</small></span>`;
    return html`<li class="roster-single" key=${single.id}>
      ${oddOneOut ? name : h(Check, { label: single.name, hint: single.contact, checked: picked.includes(single.id), onChange })}
      <button type="button" class="button quiet" aria-label="Edit ${single.name}" onClick=${() => setEditing(single)}>Edit</button>
    </li>`;
  };

  const pairing = html`<div class="row">
    <button type="button" class="button primary grow" disabled=${busy || picked.length !== 2} onClick=${() => pair({ pairs: [picked] })}>Pair these two</button>
    <button type="button" class="button grow" disabled=${busy} onClick=${() => pair({})}>Pair all at random</button>
  </div>`;

  return html`<section class="card stack tight" aria-labelledby="singles">
    <h2 id="singles">${oddOneOut ? "The odd one out" : `${singles.length} singles`}</h2>
    <p class="muted small">
      ${oddOneOut ? "Waits for another single, and is offered whenever a team needs a substitute." : "Pick two to make a team for the season, or leave it to chance."}
    </p>
    <ul class="roster-singles stack tight">${singles.map(row)}</ul>
    ${problem}${!oddOneOut && pairing}
    ${editing && h(PlayerSheet, { slug: league.slug, live, player: editing, onClose: () => setEditing(null), onRemove: () => remove(editing) })}
  </section>`;
}
