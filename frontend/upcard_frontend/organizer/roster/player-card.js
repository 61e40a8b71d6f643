import { leaguePath, weekPath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useState } from "../../vendor/hooks.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";
import { PlayerSheet } from "./player-sheet.js";
import { StandInSheet } from "./stand-in-sheet.js";

/** @import { RosterPlayer } from "../../client/shapes.js" */

/**
 * One of a team's two seats: who has it, who had it, and who stands in.
 * @param {{league: import("../../client/shapes.js").League, live: import("../../client/live.js").Live,
 *   player: RosterPlayer, singles: RosterPlayer[]}} props
 */
export function PlayerCard({ league, live, player, singles }) {
  const [open, setOpen] = useState(/** @type {"edit" | "substitute" | "replace" | null} */ (null));
  const { write, busy, problem } = useWriting(live);
  const onClose = () => setOpen(null);

  /** @param {string} text @param {string} [path] what deleting takes it back */
  const line = (text, path) => html`<li class="row" key=${text}>
    <span class="grow">${text}</span>
    ${path && html`<button type="button" class="button quiet" aria-label="Undo: ${text}" disabled=${busy} onClick=${() => write(() => sendPreviewed("DELETE", path))}>Undo</button>`}
  </li>`;

  const replacement = `${leaguePath(league.slug)}/players/${player.id}/replacement`;
  const history = [
    ...player.predecessors.map(({ name, last_week }, place, all) =>
      line(
        last_week ? `${name} had this seat up to week ${last_week}` : `${name} was replaced before week 1`,
        place === all.length - 1 ? replacement : undefined,
      ),
    ),
    ...player.substitutes.map(({ week, name }) =>
      line(`${name} stands in for week ${week}`, `${weekPath(league.slug, week)}/substitutes/${player.id}`),
    ),
  ];

  return html`<section class="card stack tight" aria-label=${player.name}>
    <h2>${player.name}</h2>
    <div class="row">
      <p class="row grow muted">${player.contact ? player.contact.split(", ").map(contactLink) : "No contact details"}</p>
      <button type="button" class="button quiet" aria-label="Edit ${player.name}" onClick=${() => setOpen("edit")}>Edit</button>
    </div>
    ${history.length > 0 && html`<ul class="list roster-rows">${history}</ul>`}
    ${problem}
    <div class="row">
      <button type="button" class="button grow" onClick=${() => setOpen("substitute")}>Substitute</button>
      <button type="button" class="button grow" onClick=${() => setOpen("replace")}>Replace</button>
    </div>
    ${open === "edit" && h(PlayerSheet, { slug: league.slug, live, player, onClose })}
    ${open && open !== "edit" && h(StandInSheet, { league, live, player, singles, forGood: open === "replace", onClose })}
  </section>`;
}

/** @param {string} detail */
function contactLink(detail) {
  if (/^[\w.+'-]+@[\w.-]+$/.test(detail)) return html`<a href="mailto:${detail}">${detail}</a>`;
  if (/^\+?[\d ().-]{7,}$/.test(detail))
    return html`<a href="tel:${detail.replace(/[^+\d]/g, "")}">${detail}</a>`;
  return html`<span>${detail}</span>`;
}
