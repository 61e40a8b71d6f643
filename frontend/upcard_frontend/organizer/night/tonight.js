import { h, html } from "../../client/html.js";
import { Bracket } from "../../kit/bracket.js";
import { StandingsTable } from "../../kit/standings-table.js";
import { Empty } from "../../kit/states.js";
import { hasPlayed } from "../../league/figures.js";
import { hasBegun } from "../../league/rounds.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { SavedResults } from "../offline/saved-results.js";
import { RunningTimer } from "../offline/timer.js";
import { CarryOn } from "../offline/without-server.js";
import { ConductPrompts } from "../season/conduct-prompts.js";
import { PintsOwed } from "../season/pints-owed.js";
import { showSheet } from "../sheets.js";
import { Alerts } from "./alerts.js";
import { OtherClocks } from "./clocks.js";
import { Closing } from "./closing.js";
import { Notices } from "./needs-you.js";
import { Result } from "./result.js";
import { StepCard } from "./step-card.js";
import { Tables } from "./tables.js";

/** @import { Night } from "./night.js" */

/** @param {Night} night */
function standings({ week }) {
  const played = week.standings.some(hasPlayed);
  const winner = week.winner?.team;
  return html`<h2>Standings</h2>
    ${
      played
        ? h(StandingsTable, {
            rows: week.standings,
            rules: week.rules,
            caption: "The night’s standings",
            winner,
            reasons: week.status === "closed",
          })
        : html`<p class="muted">They appear as games finish.</p>`
    }`;
}

/** A week's night: the next step, what needs the organizer, the tables and the standings. @param {{night: Night}} props */
export function Tonight({ night }) {
  const { live, league, week, offline } = night;
  const { slug } = league;
  // A round drawn with real cards shows no sign of itself until a table picks its opponent.
  const [leftToTables, leaveToTables] = useState(0);
  const round = week.rounds[Math.max(leftToTables, week.current_round ?? 0) - 1];

  if (week.status === "cancelled") {
    const calendar = html`<a class="button" href=${leagueLink(slug, "calendar")}>See the calendar</a>`;
    return h(
      Empty,
      { title: "This night was canceled", message: "Nobody wins or loses anything by it." },
      calendar,
    );
  }
  const isOpen = week.status === "open";
  const isLive = isOpen && !offline;
  const hasPlay = week.rounds.some(hasBegun);
  const mayCloseEarly = isLive && hasPlay && round?.number !== week.rounds.length;
  const mayCopyPaper = isLive && !week.playoff && !round && week.members.length > 1;

  const running = () => html`${h(StepCard, { night, round, leftToTables, leaveToTables })}
    ${h(OtherClocks, { night, current: round })}${h(RunningTimer, { night })}`;
  const main = () => html`${isOpen ? running() : h(Result, { night })}
    ${!offline && h(Notices, { night, title: "Needs you", notices: week.needs_attention })}
    ${!offline && h(ConductPrompts, { slug, live, week })}
    ${h(SavedResults, { live })}
    ${(round || hasPlay) && h(Tables, { key: round?.number, night, current: round?.number ?? 1 })}`;

  return html`<div class="night">
    <div class="stack">${isOpen && offline ? h(CarryOn, { night }) : main()}</div>
    <div class="stack">
      ${!week.playoff && html`<section class="card stack tight">${standings(night)}</section>`}
      ${!offline && h(PintsOwed, { slug, live, week })}
      ${mayCopyPaper && html`<a class="button quiet" href=${leagueLink(slug, `paper/${week.number}`)}>Enter this night from paper</a>`}
      ${mayCloseEarly && html`<button type="button" class="button quiet" onClick=${() => showSheet(Closing, { night })}>End the night early</button>`}
    </div>
    ${
      week.bracket &&
      html`<section class="card stack tight night-bracket">
        <h2>Bracket</h2>${h(Bracket, { playoffs: week.bracket, teams: league.teams })}
      </section>`
    }
    ${h(Alerts, { night })}
  </div>`;
}
