import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { counted } from "../../league/figures.js";
import { leagueLink } from "../links.js";
import { leagueOf, useResource } from "../reading.js";
import { useWriting } from "../writing.js";

/** @import { Live } from "../../client/live.js" */
/** @import { TeamConduct } from "../../client/shapes.js" */
/** @import { WidgetProps } from "./shapes.js" */

/** Asks the organizer to warn a team. Children are other things to do about it. @param {{live: Live, conduct: TeamConduct, children?: unknown}} props */
export function WarningPrompt({ live, conduct, children }) {
  const { write, busy, problem } = useWriting(live);
  const warn = () =>
    request("POST", `${leaguePath(leagueOf(live).slug)}/warnings`, { body: { team: conduct.team } });
  return h(
    Notice,
    { tone: "warn" },
    html`<div class="stack tight">
      <p>${conduct.prompt}</p>
      <div class="row">
        <button type="button" class="button" disabled=${busy} onClick=${() => write(warn)}>I’ve warned them</button>
        ${children}
      </div>
      ${problem}
    </div>`,
  );
}

/** Complaints that wait for the organizer. Their words stay off a screen that others may glance at. @param {WidgetProps} props */
export function ConductPrompts({ slug, live, week }) {
  /** @type {TeamConduct[]} */
  const teams = useResource(live, "conduct").answer?.teams ?? [];
  const href = leagueLink(slug, "conduct");
  const firsts = teams
    .flatMap(({ prompt, complaints }) => (prompt ? [] : complaints))
    .filter((complaint) => complaint.outcome === "open" && complaint.week === week.number);
  const read = html`<a class="button quiet" href=${href}>Read them</a>`;
  return html`${teams.map((conduct) => conduct.prompt && h(WarningPrompt, { key: conduct.team, live, conduct }, read))}
    ${firsts.length > 0 && h(Notice, {}, html`<a href=${href}>${counted(firsts.length, "complaint")} tonight</a>`)}`;
}
