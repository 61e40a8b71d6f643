import { request, weekPath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { dayName, nightTime } from "../../league/times.js";
import { nightName } from "../../league/tonight.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { leagueOf } from "../reading.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";
import { weeksAfter } from "./dates.js";

/** @import { Live } from "../../client/live.js" */
/** @import { CalendarWeek } from "../../client/shapes.js" */

/** All that can be done to one night of the calendar. @param {{live: Live, week: CalendarWeek, onClose: () => void}} props */
export function NightSheet({ live, week, onClose }) {
  const league = leagueOf(live);
  const { slug, weeks } = league;
  const [date, setDate] = useState(week.date);
  const [time, setTime] = useState(week.start_time ?? "");
  const isRetimed = time !== (week.start_time ?? "");
  const [laterFollow, setLaterFollow] = useState(false);
  const { write, busy, problem } = useWriting(live);
  const path = weekPath(slug, week.number);
  const name = nightName(league, week);

  /** @param {() => Promise<unknown>} work @param {string} done */
  async function change(work, done) {
    if (!(await write(work))) return;
    toast(done);
    onClose();
  }
  /** A date is sent, not a step, so that a retry cannot move it twice. @param {string} to @param {boolean} follow */
  const move = (to, follow) =>
    change(
      () =>
        request("POST", `${path}/move`, {
          body: { date: to, later_weeks_follow: follow, ...(isRetimed && { start_time: time || null }) },
        }),
      `${name} is on ${nightTime({ date: to, start_time: time || league.start_time })}`,
    );
  const cancel = () =>
    change(() => sendPreviewed("POST", `${path}/cancel`, { force: true }), `${name} is canceled`);
  const restore = () => change(() => sendPreviewed("POST", `${path}/restore`), `${name} is back on`);

  /** @param {string} label @param {string} about @param {() => void} onClick */
  const action = (
    label,
    about,
    onClick,
  ) => html`<button type="button" class="button explained" disabled=${busy} onClick=${onClick}>
    ${label}<small class="muted">${about}</small>
  </button>`;
  const nextWeek = weeksAfter(week.date, 1);
  const whileOpen = html`
    ${action("Skip this date", `It is played on ${dayName(nextWeek)}, and later nights move a week too.`, () => move(nextWeek, true))}
    ${action("Cancel the night", "It is not made up, and nobody wins or loses anything.", cancel)}
    ${!week.playoff && html`<a class="button explained" href=${leagueLink(slug, `paper/${week.number}`)}>Enter it from paper<small class="muted">Type the whole night’s scores at once.</small></a>`}`;

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    move(date, laterFollow);
  }

  return h(
    Sheet,
    { title: `${name}: ${dayName(week.date)}`, onClose },
    html`${problem}
      <form class="stack tight" onSubmit=${submit}>
        ${h(Field, { label: "Move it to", type: "date", value: date, onInput: setDate, required: true })}
        ${h(Field, { label: "Starts at", type: "time", value: time, onInput: setTime })}
        ${date !== week.date && week.number < weeks.length && h(Check, { label: "Move the later nights with it", checked: laterFollow, onChange: setLaterFollow })}
        ${(date !== week.date || isRetimed) && html`<button class="button primary" disabled=${busy}>Move the night</button>`}
      </form>
      <div class="stack tight">
        ${week.status === "open" && whileOpen}
        ${week.status === "cancelled" && action("Restore the night", "Anything that was played counts again.", restore)}
      </div>`,
  );
}
