import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";

const MEANINGS = [
  { value: "team", label: "Team name" },
  { value: "player", label: "A player" },
  { value: "players", label: "Both players" },
  { value: "surname_first", label: "A player, as “Surname, First”" },
  { value: "first_name", label: "First name" },
  { value: "last_name", label: "Last name" },
  { value: "email", label: "Email" },
  { value: "phone", label: "Phone" },
  { value: "ignore", label: "Something else" },
];

/**
 * What each column was taken to hold.
 * @param {{columns: import("../../client/shapes.js").SignupColumn[], open: boolean, onMeaning: (index: number, meaning: any) => void}} props
 */
export function ImportColumns({ columns, open, onMeaning }) {
  // Only at first: it must not fold up under a person who is using it.
  const [startsOpen] = useState(open);
  return html`<details class="card roster-fold" open=${startsOpen}>
    <summary>What each column holds</summary>
    <div class="roster-columns">
      ${columns.map(({ index, letter, heading, meaning, samples }) =>
        h(Field, {
          key: index,
          label: heading ? `${letter} · ${heading}` : `Column ${letter}`,
          options: MEANINGS,
          value: meaning,
          onInput: (picked) => onMeaning(index, picked),
          hint: samples.join(" · ") || "Empty",
        }),
      )}
    </div>
  </details>`;
}
