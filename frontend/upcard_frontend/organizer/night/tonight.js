import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Bracket } from "../../kit/bracket.js";
import { StandingsTable } from "../../kit/standings-table.js";
import { Empty } from "../../kit/states.js";
import { useState } from "../../vendor/hooks.js";
import { computed } from "../../vendor/signals.js";
import { leagueLink } from "../links.js";
import { ConductPrompts } from "../season/conduct-prompts.js";
import { PintsOwed } from "../season/pints-owed.js";
import { Closing } from "./closing.js";
import { NeedsYou } from "./needs-you.js";
import { currentRound, hasBegun } from "./night.js";
import { Result } from "./result.js";
import { StepCard } from "./step-card.js";
import { Tables } from "./tables.js";

/** @import { Night } from "./night.js" */

/** @param {Night} night */
function standings({ league, week }) {
  if (week.bracket)
    return html`<h2>Bracket</h2>${h(Bracket, { playoffs: week.bracket, teams: league.teams })}`;
  const played = week.standings.some((row) => row.wins + row.losses > 0);
  const winner = week.winner?.team;
  return html`<h2>Standings</h2>
    ${
      played
        ? h(StandingsTable, {
            rows: week.standings,
            caption: "The night’s standings",
            winner,
            reasons: week.status === "closed",
          })
        : html`<p class="muted">They appear as games finish.</p>`
    }`;
}

/** A week's night: the next step, what needs the organizer, the tables and the standings. @param {{night: Night}} props */
export function Tonight({ night }) {
  const { live, league, week } = night;
  const { slug } = league;
  // A round drawn with real cards shows no sign of itself until a table picks its opponent.
  const [leftToTables, leaveToTables] = useState(0);
  const [closing, setClosing] = useState(false);
  // Computed, so that the whole night is drawn again when the round changes and not each second.
  const reached = computed(() => currentRound(week, tickingNow())).value;
  const round = leftToTables > (reached?.number ?? 0) ? week.rounds[leftToTables - 1] : reached;

  if (week.status === "cancelled") {
    const calendar = html`<a class="button" href=${leagueLink(slug, "calendar")}>See the calendar</a>`;
    return h(
      Empty,
      { title: "This night was canceled", message: "Nobody wins or loses anything by it." },
      calendar,
    );
  }
  const isOpen = week.status === "open";
  const offline = live.unreachable.value;
  const onClosing = () => setClosing(true);
  const mayCloseEarly = isOpen && !offline && week.rounds.some(hasBegun);
  const mayCopyPaper = isOpen && !offline && !week.playoff && !round && league.teams.length > 1;

  return html`<div class="night">
    <div class="stack">
      ${isOpen ? !offline && h(StepCard, { night, round, leaveToTables, onClosing }) : h(Result, { night })}
      ${!offline && h(NeedsYou, { night, items: week.needs_attention })}
      ${!offline && h(ConductPrompts, { slug, live, week })}
      ${(round || week.rounds.some(hasBegun)) && h(Tables, { key: round?.number, night, current: round?.number ?? 1 })}
    </div>
    <div class="stack">
      ${(week.bracket || !week.playoff) && html`<section class="card stack tight">${standings(night)}</section>`}
      ${!offline && h(PintsOwed, { slug, live, week })}
      ${mayCopyPaper && html`<a class="button quiet" href=${leagueLink(slug, `paper/${week.number}`)}>Enter this night from paper</a>`}
      ${
        mayCloseEarly &&
        round?.number !== week.rounds.length &&
        html`<button type="button" class="button quiet" onClick=${onClosing}>End the night early</button>`
      }
    </div>
    ${closing && isOpen && h(Closing, { night, onClose: () => setClosing(false) })}
  </div>`;
}
