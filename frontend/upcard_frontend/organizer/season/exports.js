import { leaguePath } from "../../client/api.js";
import { html } from "../../client/html.js";
import { toast } from "../../kit/toast.js";
import { isSingleNight } from "../../league/format.js";
import { useRef } from "../../vendor/hooks.js";
import { leagueOf, useResource } from "../reading.js";

/** @param {boolean} oneNight */
const files = (oneNight) => [
  ["season.xlsx", oneNight ? "Everything" : "The whole season", "An Excel workbook with all four sheets"],
  ["weekly-winners.csv", oneNight ? "The winner" : "Weekly winners", "CSV"],
  ["standings.csv", "Standings", "CSV"],
  ["games.csv", "Every game", "CSV"],
  ["hands.csv", "Every hand", "CSV"],
  ...(oneNight ? [] : [["calendar.ics", "The nights", "For a calendar app"]]),
];

/** Plain http has no clipboard API, but a selection can still be copied. @param {HTMLTextAreaElement} box */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Exports({ slug, live }) {
  const { answer, meanwhile } = useResource(live, "message");
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const onCopy = async () =>
    toast(box.current && (await copy(box.current)) ? "Copied" : "It is selected: copy it by hand");

  return html`<h1>Share and export</h1>
    <div class="columns">
      <section class="card stack tight">
        <h2>For the group chat</h2>
        ${
          answer
            ? html`<textarea class="chat-message" ref=${box} aria-label="Message" rows="16" readonly value=${answer.text} />
                <button type="button" class="button primary" onClick=${onCopy}>Copy the message</button>`
            : meanwhile
        }
      </section>
      <section class="stack tight">
        <h2>Files</h2>
        <ul class="tiles">
          ${files(isSingleNight(leagueOf(live).rules)).map(
            ([file, title, about]) => html`<li>
              <a class="card" href="${leaguePath(slug)}/${file}" download><strong>${title}</strong><small class="muted">${about}</small></a>
            </li>`,
          )}
          <li><a class="card" href="/print/${slug}/bar"><strong>List for the bar</strong><small class="muted">To print: who has won what</small></a></li>
        </ul>
        <p class="muted small">None of them holds contact details or complaints.</p>
      </section>
    </div>`;
}
