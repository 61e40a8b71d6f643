import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";

/**
 * Corrects a player's name and contact details.
 * @param {{slug: string, live: import("../../client/live.js").Live, player: import("../../client/shapes.js").RosterPlayer,
 *   onClose: () => void, onRemove?: () => void}} props only a single can be removed
 */
export function PlayerSheet({ slug, live, player, onClose, onRemove }) {
  const [name, setName] = useState(player.name);
  const [contact, setContact] = useState(player.contact);
  const save = () =>
    request("PATCH", `${leaguePath(slug)}/players/${player.id}`, { body: { name, contact } });
  const hint = onRemove
    ? null
    : "For a misspelling: it changes past weeks too. For a new partner, use Replace.";

  return h(
    FormSheet,
    { title: `Edit ${player.name}`, action: "Save", save, onClose, live },
    h(Field, { label: "Name", value: name, onInput: setName, hint, required: true }),
    h(Field, {
      label: "Email or phone",
      value: contact,
      onInput: setContact,
      hint: "Only organizers see this.",
    }),
    onRemove &&
      html`<button type="button" class="button danger" onClick=${onRemove}>Remove from the pool</button>`,
  );
}
