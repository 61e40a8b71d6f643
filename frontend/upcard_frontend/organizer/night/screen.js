import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { Empty, Loading } from "../../kit/states.js";
import { tonight } from "../../league/tonight.js";
import { useComputed } from "../../vendor/signals.js";
import { leagueLink } from "../links.js";
import { SavedResults } from "../offline/saved-results.js";
import { WithoutServer } from "../offline/without-server.js";
import { nightOf } from "./night.js";
import { Tonight } from "./tonight.js";
import { WeekHeading } from "./week-heading.js";

/** @import { League } from "../../client/shapes.js" */

/** A night that is never closed has no winner, and gives no losses to those who missed it. @param {League} league @param {number} playing */
function leftOpen(league, playing) {
  const weeks = league.weeks.filter((week) => week.number < playing && week.status === "open");
  const links = weeks.map(
    ({ number }) => html`<a href=${leagueLink(league.slug, `week/${number}`)}>Week ${number}</a>`,
  );
  return (
    weeks.length > 0 &&
    h(Notice, { tone: "warn", title: "Not closed yet" }, html`<div class="row loose">${links}</div>`)
  );
}

/** Tonight, or the week in the address. @param {import("../screens.js").ScreenProps} props */
export default function NightScreen({ live, params }) {
  const league = /** @type {League} */ (live.league.value);
  const playing = useComputed(() => tonight(live.league.value ?? league, tickingNow())).value;
  const number = params.week ? Number(params.week) : playing;
  const listed = league.weeks.find((week) => week.number === number);
  if (!listed) return h(Empty, { title: "This league has no such week" });

  const week = live.weekNumbered(number).value;
  const offline = live.unreachable.value;
  return html`${h(WeekHeading, { league, listed })}
    ${offline && h(WithoutServer, { live, league, listed, week })}
    ${!offline && number === playing && leftOpen(league, playing)}
    ${h(SavedResults, { live, league })}
    ${week ? h(Tonight, { key: number, night: nightOf(live, league, week) }) : !offline && h(Loading, {})}`;
}
