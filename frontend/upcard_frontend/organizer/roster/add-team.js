import { leaguePath, Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { entrantWords, isSingleNight, rotates } from "../../league/format.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";

/** @import { League, Team } from "../../client/shapes.js" */

const BLANK = { first: "", second: "", name: "" };

/** Asks first if the server thinks that it has these people already. @param {string} path @param {object} body */
async function addAsking(path, body) {
  try {
    return await request("POST", path, { body: { ...body, ask: true } });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "doubt")) throw error;
    const question = {
      title: "Add them anyway?",
      message: error.message,
      action: "Add them",
      cancel: "Don’t add",
    };
    return (await confirm(question)) && request("POST", path, { body });
  }
}

/**
 * Stays open and takes the focus back, so that a whole league can be typed in one go.
 * @param {{league: League, live: import("../../client/live.js").Live, onAdded?: (team: Team) => void}} props
 */
export function AddTeam({ league, live, onAdded }) {
  const [typed, setTyped] = useState(BLANK);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { write, busy, problem } = useWriting();
  const { one } = entrantWords(league.rules);
  const inPairs = !rotates(league.rules);
  const name = typed.name.trim();
  const players = [typed.first.trim(), typed.second.trim()].filter(Boolean);
  const isSingle = inPairs && players.length === 1 && !name;
  const missed = league.weeks.filter((week) => week.status === "closed" && !week.playoff).length;

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    write(async () => {
      const body = isSingle ? { name: players[0] } : { name: name || undefined, players };
      // Cleared before the answer, which on slow Wi-Fi would wipe the start of the next name.
      setTyped(BLANK);
      form.current?.querySelector("input")?.focus();
      let added = null;
      try {
        added = await addAsking(`${leaguePath(league.slug)}/${isSingle ? "singles" : "teams"}`, body);
      } finally {
        if (!added) setTyped(typed);
      }
      if (!added) return;
      toast(isSingle ? `${added.name} is waiting for a partner` : `Added ${added.name}`);
      // Not awaited, so that the next can be typed at once.
      live.refresh();
      if (!isSingle) onAdded?.(added);
    });
  }

  /** @param {keyof typeof BLANK} field */
  const bound = (field) => ({
    value: typed[field],
    onInput: (/** @type {string} */ text) => setTyped((before) => ({ ...before, [field]: text })),
    autocapitalize: "words",
  });

  const player = h(Field, { label: "Player", required: true, ...bound("first") });
  const pair = html`<div class="roster-pair">
      ${player}${h(Field, { label: "Partner", required: Boolean(name), ...bound("second") })}
    </div>
    ${h(Field, { label: "Team name", hint: "Left blank, it is named after its players.", ...bound("name") })}`;

  return html`<form class="card stack" autocomplete="off" aria-labelledby="add-team" ref=${form} onSubmit=${add}>
    <h2 id="add-team">Add a ${one}</h2>
    ${inPairs ? pair : player}
    ${missed > 0 && !isSingleNight(league.rules) && html`<p class="small">A ${one} that joins now has missed ${counted(missed, "week")}. Those games count as losses.</p>`}
    ${problem}
    <button class="button primary" disabled=${busy}>${isSingle ? "Add as a single" : `Add the ${one}`}</button>
  </form>`;
}
