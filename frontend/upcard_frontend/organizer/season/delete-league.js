import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { Sheet } from "../../kit/sheet.js";
import { counted } from "../../league/figures.js";
import { entrantWords } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";

const WORD = "delete";

/** @param {{league: import("../../client/shapes.js").League, onClose: () => void}} props */
export function DeleteLeague({ league, onClose }) {
  const [typed, setTyped] = useState("");
  const { write, busy, problem } = useWriting();
  const path = leaguePath(league.slug);
  const nights = league.weeks.filter((week) => week.status === "closed").length;

  /** @param {Event} event */
  async function remove(event) {
    event.preventDefault();
    // A fresh page, so that nothing goes on following the league.
    if (await write(() => request("DELETE", `${path}?force=true`))) location.assign("/organizer");
  }

  const lost = `${counted(league.teams.length, entrantWords(league.rules).one)}, ${counted(nights, "finished night")} and every score go for good. Its passes and public pages stop working.`;
  return h(
    Sheet,
    { title: `Delete ${league.name}?`, onClose },
    html`${h(Notice, { tone: "bad", title: "This cannot be undone" }, lost)}
      <a class="button" href="${path}/season.xlsx" download>Download its results first</a>
      <form class="stack" onSubmit=${remove}>
        ${h(Field, { label: `Type “${WORD}” to go on`, value: typed, onInput: setTyped, autocomplete: "off", autocapitalize: "off" })}
        ${problem}
        <button class="button primary danger big" disabled=${busy || typed.trim().toLowerCase() !== WORD}>Delete the league</button>
      </form>`,
  );
}
