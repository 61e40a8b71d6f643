import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";

const BLANK = { first: "", second: "", name: "" };

/**
 * Stays open and takes the focus back, so that a whole league can be typed in one go.
 * @param {{league: import("../../client/shapes.js").League, live: import("../../client/live.js").Live}} props
 */
export function AddTeam({ league, live }) {
  const [typed, setTyped] = useState(BLANK);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { write, busy, problem } = useWriting();
  const players = [typed.first.trim(), typed.second.trim()];
  const isSingle = Boolean(players[0]) && !players[1] && !typed.name.trim();
  const missed = league.weeks.filter((week) => week.status === "closed" && !week.playoff).length;

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    write(async () => {
      const body = isSingle ? { name: players[0] } : { name: typed.name.trim() || undefined, players };
      const added = await request("POST", `${leaguePath(league.slug)}/${isSingle ? "singles" : "teams"}`, {
        body,
      });
      toast(isSingle ? `${added.name} is waiting for a partner` : `Added ${added.name}`);
      // Not awaited, so that the next team can be typed at once.
      live.refresh();
      setTyped(BLANK);
      form.current?.querySelector("input")?.focus();
    });
  }

  /** @param {keyof typeof BLANK} field */
  const bound = (field) => ({
    value: typed[field],
    onInput: (/** @type {string} */ text) => setTyped((before) => ({ ...before, [field]: text })),
    autocapitalize: "words",
  });

  return html`<form class="card stack" autocomplete="off" aria-labelledby="add-team" ref=${form} onSubmit=${add}>
    <h2 id="add-team">Add a team</h2>
    <div class="roster-pair">
      ${h(Field, { label: "Player", required: true, ...bound("first") })}
      ${h(Field, { label: "Partner", required: Boolean(typed.name.trim()), ...bound("second") })}
    </div>
    ${h(Field, { label: "Team name", hint: "Left blank, it is named after its players.", ...bound("name") })}
    ${missed > 0 && html`<p class="small">A team that joins now has missed ${counted(missed, "week")}. Those games count as losses.</p>`}
    ${problem}
    <button class="button primary" disabled=${busy}>${isSingle ? "Add as a single" : "Add the team"}</button>
  </form>`;
}
