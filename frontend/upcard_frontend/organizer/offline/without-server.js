import { serverNow, tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { ago } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { Deck } from "../night/deck.js";
import { currentRound, namesIn } from "../night/night.js";
import { savedFor } from "./outbox.js";
import { ResultSheet } from "./result-sheet.js";
import { Timer, timerFor } from "./timer.js";

/** @import { CalendarWeek, League, Week } from "../../client/shapes.js" */
/** @typedef {{live: import("../../client/live.js").Live, league: League, listed: CalendarWeek, week: Week | null}} Props */

/** @param {Props} props */
function CarryOn({ league, listed, week }) {
  const saved = savedFor(league.slug).filter((card) => card.week === listed.number);
  const [round, pick] = useState(() =>
    Math.max(
      (week && currentRound(week, serverNow())?.number) || 1,
      timerFor(league.slug, listed.number)?.round ?? 1,
      ...saved.map((card) => card.round),
    ),
  );
  const [sheet, open] = useState(/** @type {"score" | "bye" | null} */ (null));
  const rounds = Array.from(
    { length: week?.rounds.length || league.rules.games_per_night },
    (_, place) => place + 1,
  );
  const byes = saved.filter(({ teams }) => teams.b === null).map(({ teams }) => teams.a);
  const hadBye = [...new Set([...(week?.had_bye ?? []), ...byes])].map(namesIn(league));

  return html`<div class="round-tabs" role="group" aria-label="The game being played">
      ${rounds.map((each) => html`<button type="button" class="button small grow" aria-pressed=${each === round} onClick=${() => pick(each)}>Game ${each}</button>`)}
    </div>
    <div class="columns">
      ${h(Timer, { league, number: listed.number, week, round })}
      <section class="card stack">
        <h2>${listed.playoff ? "Carry on by the bracket" : "Carry on with real cards"}</h2>
        ${!listed.playoff && h(Deck, { deck: week?.deck, hadBye })}
        <p>The tables’ phones keep score with no network. For a table with no phone, enter the result here.</p>
        <div class="row">
          <button type="button" class="button" onClick=${() => open("score")}>Enter a final score</button>
          ${!listed.playoff && html`<button type="button" class="button" onClick=${() => open("bye")}>Enter the bye</button>`}
        </div>
      </section>
    </div>
    ${sheet && h(ResultSheet, { bye: sheet === "bye", league, week: listed.number, round, onClose: () => open(null) })}`;
}

/** @param {{heardAt: number | null}} props */
const Age = ({ heardAt }) =>
  html`<span aria-live="off">${heardAt ? ago(heardAt, tickingNow()) : "earlier"}</span>`;

/** The night goes on when the Wi-Fi does not. @param {Props} props */
export function WithoutServer(props) {
  const age = h(Age, { heardAt: props.live.heardAt.value });
  return html`${h(Notice, { tone: "warn", title: "No connection" }, html`Last heard ${age}. What is shown is from then, and catches up by itself.`)}
    ${props.listed.status === "open" && h(CarryOn, { ...props, key: props.listed.number })}`;
}
