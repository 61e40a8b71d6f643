import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { Check } from "../../kit/choices.js";
import { toast } from "../../kit/toast.js";
import { entrantWords, isSingleNight, rotates } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";
import { leagueLink } from "../links.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";
import { WithdrawSheet } from "./withdraw-sheet.js";

/** @import { TeamProps } from "./roster.js" */

/** Withdrawing a team, which keeps its place in the standings, and removing it, which does not. @param {TeamProps} props */
export function Leaving({ league, live, team }) {
  const [open, setOpen] = useState(/** @type {"withdraw" | "remove" | null} */ (null));
  const { write, busy, problem } = useWriting(live);
  const onClose = () => setOpen(null);
  const { one } = entrantWords(league.rules);
  const since = isSingleNight(league.rules) ? "" : ` from week ${team.withdrawn_week}`;
  const withdrawn = team.withdrawn_week !== null;
  const canWithdraw =
    !withdrawn && (team.was_withdrawn_week || league.weeks.some((week) => week.status === "open"));
  const withdrawal = `${leaguePath(league.slug)}/teams/${team.id}/withdrawal`;
  const takeBack = () =>
    write(() =>
      sendPreviewed("DELETE", withdrawal, undefined, {
        title: `Bring ${team.name} back?`,
        action: "Bring them back",
      }),
    );
  /** @param {boolean} pass_down */
  const passDown = (pass_down) => write(() => sendPreviewed("PUT", `${withdrawal}/prizes`, { pass_down }));

  return html`<section class="card stack tight" aria-labelledby="leaving">
    <h2 id="leaving">${withdrawn ? `Withdrawn${since}` : "Leaving the league"}</h2>
    <p class="muted">
      ${withdrawn ? "The games they played still count. If they come back, the games they missed count as losses." : `A ${one} who withdraws stays in the standings with the games they played. Removing is for one entered by mistake.`}
    </p>
    ${team.gives_up_prizes !== null && h(Check, { label: "Prizes that they would win pass down", checked: team.gives_up_prizes, onChange: passDown })}
    ${problem}
    <div class="row">
      ${withdrawn && html`<button type="button" class="button" disabled=${busy} onClick=${takeBack}>Bring the ${one} back</button>`}
      ${canWithdraw && html`<button type="button" class="button" onClick=${() => setOpen("withdraw")}>Withdraw</button>`}
      <button type="button" class="button danger" onClick=${() => setOpen("remove")}>Remove</button>
    </div>
    ${open === "withdraw" && h(WithdrawSheet, { league, live, team, onClose })}
    ${open === "remove" && h(RemoveSheet, { league, live, team, onClose })}
  </section>`;
}

/** @param {TeamProps & {onClose: () => void}} props */
function RemoveSheet({ league, live, team, onClose }) {
  const [keepPlayers, setKeepPlayers] = useState(false);
  const { one } = entrantWords(league.rules);
  const path = `${leaguePath(league.slug)}/teams/${team.id}?keep_players=${keepPlayers}&force=true`;

  async function save() {
    const wording = {
      title: "This deletes results",
      action: "Remove it for good",
      cancel: `Keep the ${one}`,
      danger: true,
    };
    if (!(await sendPreviewed("DELETE", path, undefined, wording))) return false;
    toast(`Removed ${team.name}`);
    navigate(leagueLink(league.slug, "teams"), { replace: true });
    return true;
  }

  return h(
    FormSheet,
    { title: `Remove ${team.name}?`, action: `Remove the ${one}`, danger: true, save, onClose, live },
    html`<p>Their pass stops working. This cannot be undone.</p>`,
    !rotates(league.rules) &&
      h(Check, { label: "Keep its players as singles", checked: keepPlayers, onChange: setKeepPlayers }),
  );
}
