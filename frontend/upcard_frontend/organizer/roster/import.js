import { leaguePath, Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { counted } from "../../kit/figures.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../requests.js";
import { leagueLink } from "../screens.js";
import { ImportColumns } from "./import-columns.js";
import { ImportPreview } from "./import-preview.js";
import { ImportSource } from "./import-source.js";
import { backLink } from "./roster.js";

/** @typedef {{row: number, rows: number[], text: string, team: string, players: string[], why?: string, known?: boolean}} ReadRow */
/** @typedef {{index: number, letter: string, heading: string, meaning: string, samples: string[]}} Column */
/** @typedef {{teams: unknown[], singles: string[], rows: ReadRow[], columns: Column[], notes: string[]}} Preview */
/** @typedef {{columns: Record<number, string>, rows: Record<number, {team: string, players: string[]}>}} Corrections */
/** @typedef {{list: Blob, corrections: Corrections, columns: Column[], preview: Preview | null}} Draft */

const UPLOAD_TIMEOUT = 60_000;

/** "3 teams and 1 single" @param {Preview} preview */
const additions = ({ teams, singles }) =>
  [teams.length && counted(teams.length, "team"), singles.length && counted(singles.length, "single")]
    .filter(Boolean)
    .join(" and ");

/** @param {import("../screens.js").ScreenProps} props */
export default function Import({ slug, live }) {
  const [draft, setDraft] = useState(/** @type {Draft | null} */ (null));
  const [pasted, setPasted] = useState("");
  const { write, busy, problem } = useWriting(live);

  /** @param {Blob} list @param {Corrections} corrections @param {boolean} preview @returns {Promise<Preview>} */
  function send(list, corrections, preview) {
    const body = new FormData();
    body.set("file", list, "list");
    body.set("corrections", JSON.stringify(corrections));
    return request("POST", `${leaguePath(slug)}/signups?preview=${preview}`, {
      body,
      timeout: UPLOAD_TIMEOUT,
    });
  }

  /** @param {Blob} list @param {Corrections} corrections */
  async function read(list, corrections) {
    try {
      const preview = await send(list, corrections, true);
      setDraft({ list, corrections, columns: preview.columns, preview });
    } catch (error) {
      if (error instanceof Refusal && error.code === "unclear_columns") {
        setDraft({ list, corrections, columns: error.fields.columns, preview: null });
      }
      throw error;
    }
  }

  /** @param {Draft} ready */
  const add = ({ list, corrections }) =>
    write(async () => {
      toast(`Added ${additions(await send(list, corrections, false)) || "nobody new"}`);
      navigate(leagueLink(slug, "teams"));
    });

  /** @param {Draft} shown */
  function checking(shown) {
    const { list, corrections, columns, preview } = shown;
    /** @param {number} index @param {string} meaning */
    const onMeaning = (index, meaning) => {
      // All are sent, so that changing one column does not change the guess at another.
      const shownNow = Object.fromEntries(columns.map((column) => [column.index, column.meaning]));
      write(() => read(list, { ...corrections, columns: { ...shownNow, [index]: meaning } }));
    };
    /** @param {Corrections["rows"]} said */
    const onCorrect = (said) => read(list, { ...corrections, rows: { ...corrections.rows, ...said } });
    const adding = preview && additions(preview);

    return html`
      ${!preview && problem}
      ${columns.length > 0 && h(ImportColumns, { columns, open: !preview || preview.notes.length > 0, onMeaning })}
      ${preview && h(ImportPreview, { preview, onCorrect })}
      <div class="card stack tight roster-decision">
        ${preview && problem}
        <div class="row">
          <button type="button" class="button" onClick=${() => write(async () => setDraft(null))}>Back</button>
          ${preview && html`<button type="button" class="button primary grow" disabled=${busy || !adding} onClick=${() => add(shown)}>${adding ? `Add ${adding}` : "Nothing new to add"}</button>`}
        </div>
      </div>`;
  }

  /** @param {Blob} list */
  const onList = (list) =>
    // A copy, since a browser refuses to send a chosen file again once it has changed on disk.
    write(async () => read(new Blob([await list.arrayBuffer()]), { columns: {}, rows: {} }));

  return html`<div class="stack roster">
    ${backLink(leagueLink(slug, "teams"), "All teams")}
    <h1>${draft ? "Check the list" : "Import a list"}</h1>
    ${draft ? checking(draft) : html`${problem}${h(ImportSource, { pasted, onPaste: setPasted, busy, onList })}`}
  </div>`;
}
