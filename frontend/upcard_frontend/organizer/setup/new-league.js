import { Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { useWriting } from "../writing.js";
import { DEFAULT_ANSWERS, Questions } from "./questions.js";
import { Steps } from "./steps.js";

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
export const ZONES = [...new Set([OWN_ZONE, ...(Intl.supportedValuesOf?.("timeZone") ?? [])])].map(
  (zone) => ({
    value: zone,
    label: zone.replaceAll("_", " "),
  }),
);

/** @param {string} date */
const weekday = (date) => new Date(date).toLocaleDateString(undefined, { weekday: "long", timeZone: "UTC" });

export default function NewLeague() {
  const [name, setName] = useState("");
  const [firstNight, setFirstNight] = useState(new Date().toLocaleDateString("sv"));
  const [timezone, setTimezone] = useState(OWN_ZONE);
  const [rules, setRules] = useState(DEFAULT_ANSWERS);
  const { write, busy, error, problem } = useWriting();

  /** @param {string} field */
  const faultIn = (field) => (error instanceof Refusal ? error.fields[field]?.toString() : null);

  /** @param {Event} event */
  function create(event) {
    event.preventDefault();
    write(async () => {
      const body = { name: name.trim(), first_night: firstNight, timezone, rules };
      const { slug } = await request("POST", "/api/v1/leagues", { body });
      navigate(leagueLink(slug, "teams"));
    });
  }

  return html`<form class="stack loose" onSubmit=${create}>
    <div class="stack tight">${h(Steps, { at: "League" })}<h1>Set up a league</h1></div>
    <div class="card setup-basics">
      ${h(Field, {
        label: "League name",
        value: name,
        onInput: setName,
        error: faultIn("name"),
        required: true,
        autocomplete: "off",
        placeholder: "Monday Night Euchre",
      })}
      ${h(Field, {
        label: "First night",
        type: "date",
        value: firstNight,
        onInput: setFirstNight,
        hint: firstNight && `Then every ${weekday(firstNight)}.`,
        error: faultIn("first_night"),
        required: true,
      })}
      ${h(Field, { label: "Time zone", options: ZONES, value: timezone, onInput: setTimezone, error: faultIn("timezone") })}
    </div>
    <div class="stack tight">
      <h2>House rules</h2>
      <p class="muted">The usual answers are chosen. These and every other rule can be changed in Settings.</p>
    </div>
    ${h(Questions, { rules, onChange: (changed) => setRules({ ...rules, ...changed }) })}
    ${problem}
    <button class="button primary big" disabled=${busy}>Create the league</button>
  </form>`;
}
