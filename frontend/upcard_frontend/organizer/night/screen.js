import { tickingNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { Empty, Loading } from "../../kit/states.js";
import { isTonight, tonight, weekOnShow } from "../../league/tonight.js";
import { useComputed } from "../../vendor/signals.js";
import { leagueLink } from "../links.js";
import { NoConnection } from "../offline/without-server.js";
import { leagueOf } from "../reading.js";
import { Sheets } from "../sheets.js";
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

/** The week that the room is looking at, unless typing up an old one would hide today's. @param {League} league @param {number} now */
function weekToRun(league, now) {
  const number = tonight(league, now);
  return isTonight(league, number, now) ? number : weekOnShow(league, now);
}

/** Tonight, or the week in the address. @param {import("../shapes.js").ScreenProps} props */
export default function NightScreen({ live, params }) {
  const league = leagueOf(live);
  const playing = useComputed(() => weekToRun(leagueOf(live), tickingNow())).value;
  const number = params.week ? Number(params.week) : playing;
  const listed = league.weeks.find((week) => week.number === number);
  if (!listed) return h(Empty, { title: "This league has no such week" });

  const offline = live.unreachable.value;
  const isKnown = live.weekNumbered(number).value || (offline && listed.status === "open");
  return html`${h(WeekHeading, { league, listed })}
    ${offline ? h(NoConnection, { live }) : number === playing && leftOpen(league, playing)}
    ${isKnown ? h(Tonight, { key: number, night: nightOf(live, number) }) : !offline && h(Loading, {})}
    ${h(Sheets, {})}`;
}
