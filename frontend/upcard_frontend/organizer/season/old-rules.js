import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { toast } from "../../kit/toast.js";
import { weekName } from "../../league/tonight.js";
import { leagueOf } from "../reading.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";

/** Played weeks that keep earlier rules, each of which can take today's. Normally none. @param {{live: import("../../client/live.js").Live}} props */
export function OldRules({ live }) {
  const { slug, rules, weeks } = leagueOf(live);
  const { write, busy, problem } = useWriting(live);
  const behind = weeks.filter((week) => week.old_rules);
  if (!behind.length) return null;

  /** @param {string} label @param {typeof weeks} following */
  function button(label, following) {
    const body = { rules, apply_to_weeks: following.map(({ number }) => number) };
    const apply = async () =>
      (await write(() => sendPreviewed("PATCH", leaguePath(slug), body, { timeout: 60_000 }))) &&
      toast("Today’s rules apply");
    return html`<button type="button" class="button" disabled=${busy} onClick=${apply}>${label}</button>`;
  }

  return h(
    Notice,
    { title: "Some weeks keep the rules they were played under" },
    html`<div class="stack tight">
      <p>Apply today’s rules to them? Only changing the rules back undoes it.</p>
      <div class="row">${behind.map((week) => button(weekName(week), [week]))}${behind.length > 1 && button("All of them", behind)}</div>
      ${problem}
    </div>`,
  );
}
