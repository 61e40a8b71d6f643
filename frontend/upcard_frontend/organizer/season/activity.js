import { h, html } from "../../client/html.js";
import { timeOfDay } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf, useResource } from "../reading.js";

/** @import { Live } from "../../client/live.js" */
/** @import { Activity } from "../../client/shapes.js" */

/** One page of the log, by day. @param {{entries: Activity[], timeZone: string}} props */
function Days({ entries, timeZone }) {
  /** @param {Activity} entry */
  const dayOf = ({ at }) => new Date(at).toLocaleDateString(undefined, { dateStyle: "full", timeZone });
  return [...new Set(entries.map(dayOf))].map(
    (day) => html`<section class="card" key=${day}>
      <h2 class="eyebrow">${day}</h2>
      <ol class="list">
        ${entries
          .filter((entry) => dayOf(entry) === day)
          .map(
            ({ at, who, what }) =>
              html`<li><p>${what}</p><small class="muted">${who} · ${timeOfDay(at, timeZone)}</small></li>`,
          )}
      </ol>
    </section>`,
  );
}

/** @param {{live: Live, before: number | undefined, onOlder: (before: number) => void}} props */
function Page({ live, before, onOlder }) {
  const { answer, meanwhile } = useResource(live, before ? `activity?before=${before}` : "activity");
  if (!answer) return meanwhile;
  return html`${h(Days, { entries: answer.activity, timeZone: leagueOf(live).timezone })}
    ${answer.older && html`<button type="button" class="button" onClick=${() => onOlder(answer.older)}>Older</button>`}`;
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Activity({ live }) {
  const [pages, setPages] = useState(/** @type {number[]} */ ([]));
  const before = pages[pages.length - 1];
  return html`<div><h1>Activity</h1><p class="muted">Who changed what, newest first. Each game’s hands are in its own history.</p></div>
    ${before && html`<button type="button" class="button" onClick=${() => setPages(pages.slice(0, -1))}>Newer</button>`}
    ${h(Page, { key: before, live, before, onOlder: (older) => setPages([...pages, older]) })}`;
}
