import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Empty } from "../../kit/states.js";
import { entrantWords, isSingleNight } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf, useResource } from "../reading.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";
import { WarningPrompt } from "./conduct-prompts.js";
import { Disqualifying, NotingComplaint } from "./conduct-sheets.js";

/** @import { Live } from "../../client/live.js" */
/** @import { TeamConduct } from "../../client/shapes.js" */

/** @param {{live: Live, conduct: TeamConduct, onDisqualify: () => void}} props */
function TeamRecord({ live, conduct, onDisqualify }) {
  const { write, busy, problem } = useWriting(live);
  const hasWeeks = !isSingleNight(leagueOf(live).rules);
  const path = leaguePath(leagueOf(live).slug);
  /** @param {string} label @param {() => Promise<unknown>} work */
  const button = (label, work) =>
    html`<button type="button" class="button small" disabled=${busy} onClick=${() => write(work)}>${label}</button>`;

  return html`<section class="card stack tight" aria-label=${conduct.name}>
    <h2>${conduct.name}</h2>
    ${conduct.prompt && h(WarningPrompt, { live, conduct })}
    <ul class="list">
      ${conduct.disqualifications.map(
        ({ id, week, season }) => html`<li class="row" key="disqualification ${id}">
          <strong class="grow">Disqualified${hasWeeks && ` ${season ? "for the season, from" : "for"} week ${week}`}</strong>
          ${button("Lift", () => sendPreviewed("DELETE", `${path}/disqualifications/${id}`))}
        </li>`,
      )}
      ${conduct.complaints.map(
        ({ id, week, text, raised_by, outcome }) => html`<li class="stack tight" key=${id}>
          <p class="as-typed">${text}</p>
          <div class="row">
            <small class="muted grow">${hasWeeks && `Week ${week} · `}${raised_by}</small>
            ${outcome === "open" ? button("Dismiss", () => request("POST", `${path}/complaints/${id}/dismiss`)) : html`<span class="badge">${outcome}</span>`}
          </div>
        </li>`,
      )}
    </ul>
    ${problem}
    <button type="button" class="button danger" onClick=${onDisqualify}>Disqualify…</button>
  </section>`;
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Conduct({ live }) {
  const { answer, meanwhile } = useResource(live, "conduct");
  const [sheet, setSheet] = useState(/** @type {unknown} */ (null));
  const onClose = () => setSheet(null);
  /** @param {number} team */
  const disqualify = (team) => setSheet(h(Disqualifying, { live, team, onClose }));

  /** @param {TeamConduct[]} teams */
  const records = (teams) =>
    teams.length
      ? html`<div class="columns">
          ${teams.map((conduct) => h(TeamRecord, { key: conduct.team, live, conduct, onDisqualify: () => disqualify(conduct.team) }))}
        </div>`
      : h(Empty, { title: "No complaints", message: "A table can raise one from its phone, under More." });

  return html`<div><h1>Conduct</h1><p class="muted">Only organizers see this.</p></div>
    ${answer ? records(answer.teams) : meanwhile}
    <div class="row conduct-actions">
      <button type="button" class="button" onClick=${() => setSheet(h(NotingComplaint, { live, onClose }))}>Note a complaint</button>
      <button type="button" class="button" onClick=${() => disqualify(0)}>Disqualify a ${entrantWords(leagueOf(live).rules).one}</button>
    </div>
    ${sheet}`;
}
