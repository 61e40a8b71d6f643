import { Refusal } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { toast } from "../../kit/toast.js";
import { isSingleNight } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf } from "../reading.js";
import { session } from "../session.js";
import { BasicsFields } from "../setup/basics.js";
import { alike, RulesForm } from "../setup/rules-form.js";
import { useWriting } from "../writing.js";
import { DeleteLeague } from "./delete-league.js";
import { OldRules } from "./old-rules.js";
import { previewSettings, RuleChange, saveSettings } from "./rule-change.js";

/** @import { Rules } from "../../client/shapes.js" */

/** Only what differs is sent, so that another organizer's change is not undone. @param {object} edits @param {Record<string, any>} saved */
const differing = (edits, saved) =>
  Object.fromEntries(Object.entries(edits).filter(([key, value]) => !alike(value, saved[key])));

/** @param {import("../shapes.js").ScreenProps} props */
export default function Settings({ slug, live }) {
  const league = leagueOf(live);
  const [basics, setBasics] = useState({});
  const [edits, setEdits] = useState(/** @type {Partial<Rules>} */ ({}));
  const [sheet, setSheet] = useState(/** @type {unknown} */ (null));
  const { write, busy, error, problem } = useWriting(live);

  const settings = { ...differing(basics, league), rules: differing(edits, league.rules) };
  const unsaved = Object.keys(settings).length > 1 || Object.keys(settings.rules).length > 0;
  const rules = { ...league.rules, ...edits };
  const faults = error instanceof Refusal ? error.fields : {};
  const onChange = (/** @type {Partial<Rules>} */ changed) => setEdits({ ...edits, ...changed });
  const onClose = () => setSheet(null);

  function discard() {
    setBasics({});
    setEdits({});
  }
  function onSaved() {
    // Whatever was changed while the answer was on its way is still to be saved.
    setBasics((latest) => differing(latest, basics));
    setEdits((latest) => differing(latest, edits));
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

  return html`<form class="stack loose settings" onSubmit=${save}>
      <h1>Settings</h1>
      ${h(OldRules, { live })}
      ${h(BasicsFields, { basics: { ...league, ...basics }, faults, oneNight: isSingleNight(league.rules), onChange: (changed) => setBasics({ ...basics, ...changed }) })}
      ${h(RulesForm, { rules, faults: faults.rules ?? {}, onChange })}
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
