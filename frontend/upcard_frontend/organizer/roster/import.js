import { leaguePath, Refusal, request, Unreachable } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { navigate } from "../../client/router.js";
import { Choices } from "../../kit/choices.js";
import { Notice } from "../../kit/notice.js";
import { Loading } from "../../kit/states.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { entrantWords } from "../../league/format.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { leagueOf } from "../reading.js";
import { useWriting } from "../writing.js";
import { ImportColumns } from "./import-columns.js";
import { ImportPreview } from "./import-preview.js";
import { ImportSource } from "./import-source.js";
import { backLink } from "./roster.js";

/** @import { Rules, SignupColumn, Signups } from "../../client/shapes.js" */
/** @import { Corrections } from "./import-preview.js" */

const UPLOAD_TIMEOUT = 60_000;
const ENCODINGS = [
  { value: "windows", label: "Windows" },
  { value: "mac", label: "Mac" },
  { value: "dos", label: "DOS" },
];

/** "3 teams and 1 single" @param {Signups} preview @param {Rules} rules */
const additions = ({ teams, singles }, rules) =>
  [
    teams.length && counted(teams.length, entrantWords(rules).one),
    singles.length && counted(singles.length, "single"),
  ]
    .filter(Boolean)
    .join(" and ");

/** @param {import("../shapes.js").ScreenProps} props */
export default function Import({ slug, live }) {
  const [list, setList] = useState(/** @type {Blob | null} */ (null));
  const [pasted, setPasted] = useState("");
  return html`<div class="stack roster">
    ${backLink(leagueLink(slug, "teams"), `All ${entrantWords(leagueOf(live).rules).many}`)}
    <h1>${list ? "Check the list" : "Import a list"}</h1>
    ${list ? h(Checking, { slug, live, list, onBack: () => setList(null) }) : h(ImportSource, { pasted, onPaste: setPasted, onList: setList })}
  </div>`;
}

/** The options of a request that sends the list. @param {Blob} list @param {Corrections} corrections */
function upload(list, corrections) {
  const body = new FormData();
  body.set("file", list, "list");
  body.set("corrections", JSON.stringify(corrections));
  return { body, timeout: UPLOAD_TIMEOUT };
}

/** @param {{slug: string, live: import("../../client/live.js").Live, list: Blob, onBack: () => void}} props */
function Checking({ slug, live, list, onBack }) {
  const [corrections, setCorrections] = useState(/** @type {Corrections} */ ({ columns: {}, rows: {} }));
  const path = `${leaguePath(slug)}/signups`;
  const { answer, error, isBehind, retry } = useReading(`${path}?preview=true`, {
    ...upload(list, corrections),
    revision: corrections,
  });
  /** @type {Signups | null} */
  const preview = error ? null : answer;
  // The columns stay up through an error, since correcting them may be the cure.
  const found = useRef(/** @type {SignupColumn[]} */ ([]));
  found.current = (error instanceof Refusal ? error.fields : preview)?.columns ?? found.current;
  const { write, busy, problem } = useWriting(live);
  const { rules } = leagueOf(live);
  const columns = found.current.map((column) => ({
    ...column,
    meaning: corrections.columns[column.index] ?? column.meaning,
  }));
  const adding = preview && additions(preview, rules);

  /** All are sent, so that changing one does not change the guess at another. @param {number} index @param {SignupColumn["meaning"]} meaning */
  function onMeaning(index, meaning) {
    const shown = Object.fromEntries(columns.map((column) => [column.index, column.meaning]));
    setCorrections({ ...corrections, columns: { ...shown, [index]: meaning } });
  }

  /** @param {Corrections["rows"]} said */
  const onCorrect = (said) => setCorrections({ ...corrections, rows: { ...corrections.rows, ...said } });

  /** @param {string} encoding */
  const onEncoding = (encoding) => setCorrections({ ...corrections, encoding });

  const add = () =>
    write(async () => {
      const added = await request("POST", `${path}?preview=false`, upload(list, corrections));
      toast(`Added ${additions(added, rules) || "nobody new"}`);
      navigate(leagueLink(slug, "teams"));
    });

  return html`
    ${!preview && !error && h(Loading, { label: "Reading the list…" })}
    ${error instanceof Error && h(Notice, { tone: "bad" }, error.message)}
    ${preview?.notes.map((note) => h(Notice, { tone: "warn" }, note))}
    ${preview?.encoding && h(Choices, { legend: "Accents look wrong?", options: ENCODINGS, value: corrections.encoding ?? preview.encoding, onChange: onEncoding })}
    ${columns.length > 0 && h(ImportColumns, { columns, open: !preview || columns.some(({ guessed }) => guessed), onMeaning })}
    ${preview && h(ImportPreview, { preview, rules, onCorrect })}
    <div class="stack tight ${preview ? "card roster-decision" : ""}">
      ${problem}
      <div class="row">
        <button type="button" class="button" onClick=${onBack}>Back</button>
        ${error instanceof Unreachable && html`<button type="button" class="button primary" onClick=${retry}>Try again</button>`}
        ${preview && html`<button type="button" class="button primary grow" disabled=${busy || isBehind || !adding} onClick=${add}>${adding ? `Add ${adding}` : "Nothing new to add"}</button>`}
      </div>
    </div>`;
}
