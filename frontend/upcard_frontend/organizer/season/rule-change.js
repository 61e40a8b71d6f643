import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Check, Choices } from "../../kit/choices.js";
import { Notice } from "../../kit/notice.js";
import { Sheet } from "../../kit/sheet.js";
import { Failed, Loading } from "../../kit/states.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf } from "../reading.js";
import { useWriting } from "../writing.js";

/** @import { Live } from "../../client/live.js" */
/** @import { CalendarWeek, SettingsPreview } from "../../client/shapes.js" */

const RESCORING_TIMEOUT = 60_000;

/** @param {string} slug */
const previewPath = (slug) => `${leaguePath(slug)}?preview=true`;

/** @param {string} slug @param {object} body @returns {Promise<SettingsPreview>} */
export const previewSettings = (slug, body) =>
  request("PATCH", previewPath(slug), { body, timeout: RESCORING_TIMEOUT });

/** @param {string} slug @param {object} body */
export const saveSettings = (slug, body) =>
  request("PATCH", leaguePath(slug), { body, timeout: RESCORING_TIMEOUT });

/** @param {string[]} sentences */
const bullets = (sentences) =>
  html`<ul class="stack tight sentences">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;

/**
 * The choices of which played weeks follow a change. Each value lists week numbers, as JSON so that it compares by content.
 * @param {CalendarWeek[]} played
 */
function reaches(played) {
  const underWay = played.filter((week) => week.status === "open");
  /** @param {CalendarWeek[]} weeks @param {string} label @param {string} hint */
  const reach = (weeks, label, hint) => ({
    value: JSON.stringify(weeks.map(({ number }) => number)),
    label,
    hint,
  });
  const some = underWay.length > 0 && underWay.length < played.length;
  return [
    reach([], "No, only weeks not yet begun", "The rest keep the rules they were played under"),
    ...(some ? [reach(underWay, "Only the night under way", "Closed weeks keep their rules")] : []),
    reach(played, "Yes, every week", "Their games are scored again"),
  ];
}

/**
 * Asks whether played weeks follow a change of rules, and shows what it would do before it is saved.
 * @param {{live: Live, settings: object, first: SettingsPreview, onSaved: () => void, onClose: () => void}} props
 *   `first` is the preview with no played week following
 */
export function RuleChange({ live, settings, first, onSaved, onClose }) {
  const { slug, weeks } = leagueOf(live);
  const options = reaches(weeks.filter(({ number }) => first.weeks_behind.includes(number)));
  const [reach, setReach] = useState(options[0].value);
  const [agreed, setAgreed] = useState(false);
  const { write, busy, problem } = useWriting(live);
  const body = { ...settings, apply_to_weeks: JSON.parse(reach), force: agreed };
  const isFirst = reach === options[0].value;
  const { answer, error, isBehind, retry } = useReading(isFirst ? null : previewPath(slug), {
    method: "PATCH",
    body,
    timeout: RESCORING_TIMEOUT,
    revision: reach,
  });
  const latest = isBehind || error ? null : answer;
  /** @type {SettingsPreview | null} */
  const preview = isFirst ? first : latest;

  function effects() {
    if (error && !isBehind) return h(Failed, { error, onRetry: retry });
    if (!preview) return h(Loading, { label: "Working out what would change…" });
    if (!preview.changes.length) return h(Notice, { tone: "good" }, "No game, winner or seed would change.");
    return h(Notice, { tone: "warn", title: "This would change" }, bullets(preview.changes));
  }

  const deleting = first.deletions.length > 0;
  const ready = preview && (agreed || !deleting);
  const save = async () => (await write(() => saveSettings(slug, body))) && onSaved();
  return h(
    Sheet,
    { title: "Change the rules?", onClose },
    html`${first.weeks_behind.length > 0 && h(Choices, { legend: "Do played weeks follow?", options, value: reach, onChange: setReach, stacked: true })}
      ${deleting && h(Notice, { tone: "bad", title: "Results would be deleted" }, bullets(first.deletions))}
      ${!(deleting && isFirst && !first.changes.length) && effects()}
      ${deleting && h(Check, { label: "Delete those results for good", checked: agreed, onChange: setAgreed })}
      ${problem}
      <button type="button" class="button primary big ${deleting ? "danger" : ""}" disabled=${busy || !ready} onClick=${save}>Change the rules</button>`,
  );
}
