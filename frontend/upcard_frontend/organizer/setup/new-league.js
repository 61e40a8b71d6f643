import { Refusal, Unreachable } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { Choices } from "../../kit/choices.js";
import { confirm } from "../../kit/confirm.js";
import { Field } from "../../kit/field.js";
import { USUAL_RULES } from "../../league/usual-rules.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { sendAsking } from "../sending.js";
import { useWriting } from "../writing.js";
import { BasicsFields, OWN_ZONE } from "./basics.js";
import { RulesForm } from "./rules-form.js";
import { Steps } from "./steps.js";

/** @import { Rules } from "../../client/shapes.js" */
/** @typedef {{label: string, hint: string, rules: Partial<Rules>}} Kind */

const ONE_NIGHT = { regular_weeks: 1, playoffs: false };
/** @type {Partial<Rules>} */
const ROTATING = {
  partners: "rotating",
  playoffs: false,
  hands_per_game: 8,
  game_minutes: null,
  rank_by: "points",
  seating: "no_repeats",
  bye_scores_average: true,
};
/** @type {Kind[]} */
const KINDS = [
  { label: "A weekly league", hint: "Teams of two, with a season", rules: {} },
  { label: "One night for teams", hint: "Bring a partner", rules: ONE_NIGHT },
  {
    label: "One night, rotating partners",
    hint: "Everyone for themselves",
    rules: { ...ROTATING, ...ONE_NIGHT },
  },
  { label: "Weekly, rotating partners", hint: "Everyone for themselves, with a season", rules: ROTATING },
];

/** @param {string} date */
const weekday = (date) => new Date(date).toLocaleDateString(undefined, { weekday: "long", timeZone: "UTC" });

/**
 * Creates the league. A twin is this very league if the last try lost its answer; otherwise the owner is asked.
 * @param {object} body @param {boolean} retrying @returns {Promise<{slug: string} | false>}
 */
const found = (body, retrying) =>
  sendAsking("/api/v1/leagues", body, async ({ message, fields }, insist) => {
    if (retrying) return { slug: fields.slug };
    return (await confirm({ title: "Set up a second one?", message, action: "Set it up" })) && insist();
  });

export default function NewLeague() {
  const [kind, setKind] = useState(KINDS[0]);
  const [basics, setBasics] = useState(
    /** @type {import("./basics.js").Basics} */ ({ name: "", start_time: null, timezone: OWN_ZONE }),
  );
  const [firstNight, setFirstNight] = useState(new Date().toLocaleDateString("sv"));
  const [rules, setRules] = useState(USUAL_RULES);
  const { write, busy, error, problem } = useWriting();
  const faults = error instanceof Refusal ? error.fields : {};
  const oneNight = kind.rules.regular_weeks === 1;

  /** @param {Kind} chosen */
  function choose(chosen) {
    setKind(chosen);
    setRules({ ...USUAL_RULES, weekly_prize: rules.weekly_prize, ...chosen.rules });
  }

  /** @param {Event} event */
  function create(event) {
    event.preventDefault();
    write(async () => {
      const made = await found({ ...basics, first_night: firstNight, rules }, error instanceof Unreachable);
      if (made) navigate(leagueLink(made.slug, "teams"));
    });
  }

  const date = h(Field, {
    label: oneNight ? "Date" : "First night",
    type: "date",
    value: firstNight,
    onInput: setFirstNight,
    hint: !oneNight && firstNight ? `Then every ${weekday(firstNight)}.` : "",
    error: faults.first_night?.toString(),
    required: true,
  });
  return html`<form class="stack loose" onSubmit=${create}>
    <div class="stack tight">${h(Steps, { at: 0, rules })}<h1>Set up a league</h1></div>
    ${h(Choices, { legend: "What are you running?", options: KINDS.map((each) => ({ ...each, value: each })), value: kind, onChange: choose, stacked: true })}
    ${h(BasicsFields, { basics, faults, oneNight, onChange: (changed) => setBasics({ ...basics, ...changed }) }, date)}
    ${h(RulesForm, { key: kind.label, rules, oneNight, faults: faults.rules ?? {}, onChange: (changed) => setRules({ ...rules, ...changed }) })}
    ${problem}
    <button class="button primary big" disabled=${busy}>${oneNight ? "Create the night" : "Create the league"}</button>
  </form>`;
}
