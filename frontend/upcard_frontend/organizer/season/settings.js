import { Refusal } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf } from "../reading.js";
import { session } from "../session.js";
import { ZONES } from "../setup/new-league.js";
import { Questions } from "../setup/questions.js";
import { useWriting } from "../writing.js";
import { DeleteLeague } from "./delete-league.js";
import { previewSettings, RuleChange, saveSettings } from "./rule-change.js";
import { PRIZES, RULE_GROUPS, RuleFields } from "./rule-fields.js";

/** @import { Rules } from "../../client/shapes.js" */

/** Only what differs is sent, so that another organizer's change is not undone. @param {object} edits @param {Record<string, any>} saved */
const differing = (edits, saved) =>
  Object.fromEntries(Object.entries(edits).filter(([key, value]) => value !== saved[key]));

/** @param {import("../screens.js").ScreenProps} props */
export default function Settings({ slug, live }) {
  const league = leagueOf(live);
  const [basics, setBasics] = useState({});
  const [edits, setEdits] = useState(/** @type {Partial<Rules>} */ ({}));
  const [sheet, setSheet] = useState(/** @type {unknown} */ (null));
  const { write, busy, error, problem } = useWriting(live);

  const settings = { ...differing(basics, league), rules: differing(edits, league.rules) };
  const unsaved = Object.keys(settings).length > 1 || Object.keys(settings.rules).length > 0;
  const { name, timezone } = { ...league, ...basics };
  const rules = { ...league.rules, ...edits };
  const faults = error instanceof Refusal ? error.fields : {};
  const zones = ZONES.some(({ value }) => value === league.timezone)
    ? ZONES
    : [{ value: league.timezone, label: league.timezone }, ...ZONES];
  const onChange = (/** @type {Partial<Rules>} */ changed) => setEdits({ ...edits, ...changed });
  const onClose = () => setSheet(null);

  function discard() {
    setBasics({});
    setEdits({});
  }
  function onSaved() {
    discard();
    onClose();
    toast("Settings saved");
  }

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const saved = await write(async () => {
      const first = await previewSettings(slug, settings);
      if (!Object.values(first).some((list) => list.length)) return saveSettings(slug, settings);
      setSheet(h(RuleChange, { live, settings, first, onSaved, onClose }));
      return false;
    });
    if (saved) onSaved();
  }

  /** @param {import("./rule-fields.js").RuleGroup} group */
  const fields = (group) => h(RuleFields, { group, rules, faults: faults.rules ?? {}, onChange });
  return html`<form class="stack loose settings" onSubmit=${save}>
      <h1>Settings</h1>
      <div class="columns">
        <section class="card stack">
          <h2>The league</h2>
          ${h(Field, { label: "League name", value: name, required: true, onInput: (text) => setBasics({ ...basics, name: text }) })}
          ${h(Field, { label: "Time zone", options: zones, value: timezone, onInput: (zone) => setBasics({ ...basics, timezone: zone }) })}
        </section>
        ${fields(PRIZES)}
      </div>
      <h2>House rules</h2>
      ${h(Questions, { rules, onChange })}
      <div class="columns">${RULE_GROUPS.map(fields)}</div>
      <div class="card stack tight save-bar" hidden=${!unsaved}>
        ${problem}
        <div class="row">
          <button type="button" class="button" onClick=${discard}>Discard</button>
          <button class="button primary grow" disabled=${busy || !unsaved}>Save changes</button>
        </div>
      </div>
    </form>
    ${session.value?.owner && html`<div><button type="button" class="button danger" onClick=${() => setSheet(h(DeleteLeague, { league, onClose }))}>Delete this league…</button></div>`}
    ${sheet}`;
}
