import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { entrantWords, isSingleNight, rotates } from "../../league/format.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { useLine } from "./adding.js";

/** @import { League, Team } from "../../client/shapes.js" */

const BLANK = { first: "", second: "", name: "" };

/**
 * Stays open and takes the focus back, so that a whole league can be typed in one go.
 * @param {{league: League, live: import("../../client/live.js").Live, onAdded?: (team: Team, isLast: boolean) => void}} props
 *   `isLast` says that the form is still up, with nobody else typed in it
 */
export function AddTeam({ league, live, onAdded }) {
  const [typed, setTyped] = useState(BLANK);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const line = useLine();
  const isBlank = useRef(true);
  isBlank.current = !Object.values(typed).some(Boolean);
  const { one } = entrantWords(league.rules);
  const inPairs = !rotates(league.rules);
  const name = typed.name.trim();
  const players = [typed.first.trim(), typed.second.trim()].filter(Boolean);
  const isSingle = inPairs && players.length === 1 && !name;
  const missed = league.weeks.filter((week) => week.status === "closed" && !week.playoff).length;

  const focus = () => form.current?.querySelector("input")?.focus();

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    if (!players.length) return;
    line.join({
      name: name || players.join(" & "),
      path: `${leaguePath(league.slug)}/${isSingle ? "singles" : "teams"}`,
      body: isSingle ? { name: players[0] } : { name: name || undefined, players },
      retype: () => setTyped(typed),
      onAdded(added) {
        toast(isSingle ? `${added.name} is waiting for a partner` : `Added ${added.name}`);
        live.refresh();
        if (!isSingle) onAdded?.(added, line.hasForm && isBlank.current && !line.waiting.value.length);
      },
    });
    setTyped(BLANK);
    focus();
  }

  /** @param {NonNullable<typeof line.question.value>} question */
  function asking({ title, message, action, cancel, needsForm, answer }) {
    const reply = (/** @type {boolean} */ agreed) => () => {
      answer(agreed);
      focus();
    };
    const mustWait = needsForm && !isBlank.current;
    return h(
      Notice,
      { tone: "bad", title },
      html`<div class="stack tight">
        <p>${message}${mustWait && " To correct it, first add the name that you are typing."}</p>
        <div class="row">
          <button type="button" class="button grow" onClick=${reply(false)}>${cancel}</button>
          <button type="button" class="button grow" disabled=${mustWait} onClick=${reply(true)}>${action}</button>
        </div>
      </div>`,
    );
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

  const question = line.question.value;
  const waiting = line.waiting.value.slice(question ? 1 : 0).map((entry) => entry.name);

  return html`<form class="card stack" autocomplete="off" aria-labelledby="add-team" ref=${form} onSubmit=${add}>
    <h2 id="add-team">Add a ${one}</h2>
    ${inPairs ? pair : player}
    ${missed > 0 && !isSingleNight(league.rules) && html`<p class="small">A ${one} that joins now has missed ${counted(missed, "week")}. Those games count as losses.</p>`}
    ${question && asking(question)}
    <button class="button primary">${isSingle ? "Add as a single" : `Add the ${one}`}</button>
    ${waiting.length > 0 && html`<p class="muted small">${question ? "Waiting for your answer" : "Adding"}: ${waiting.join(", ")}</p>`}
  </form>`;
}
