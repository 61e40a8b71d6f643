import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { Check } from "../../kit/choices.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { sendPreviewed } from "../night/sending.js";
import { useWriting } from "../writing.js";
import { FormSheet } from "./form-sheet.js";
import { WithdrawSheet } from "./withdraw-sheet.js";

/** @typedef {{league: import("../../client/shapes.js").League, live: import("../../client/live.js").Live, team: import("../../client/shapes.js").RosterTeam}} TeamProps */

/** Withdrawing a team, which keeps its place in the standings, and removing it, which does not. @param {TeamProps} props */
export function Leaving({ league, live, team }) {
  const [open, setOpen] = useState(/** @type {"withdraw" | "remove" | null} */ (null));
  const { write, busy, problem } = useWriting(live);
  const onClose = () => setOpen(null);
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
    <h2 id="leaving">${withdrawn ? `Withdrawn from week ${team.withdrawn_week}` : "Leaving the league"}</h2>
    <p class="muted">
      ${withdrawn ? "The games it played still count. If it comes back, the nights it missed count as losses." : "A team that withdraws keeps the games it played, and so do its opponents. Removing is for one entered by mistake."}
    </p>
    ${team.gives_up_prizes !== null && h(Check, { label: "Prizes that it would win pass down", checked: team.gives_up_prizes, onChange: passDown })}
    ${problem}
    <div class="row">
      ${withdrawn && html`<button type="button" class="button" disabled=${busy} onClick=${takeBack}>Bring the team back</button>`}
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
  const path = `${leaguePath(league.slug)}/teams/${team.id}?keep_players=${keepPlayers}&force=true`;

  async function save() {
    const wording = {
      title: "This deletes results",
      action: "Remove it for good",
      cancel: "Keep the team",
      danger: true,
    };
    if (!(await sendPreviewed("DELETE", path, undefined, wording))) return false;
    toast(`Removed ${team.name}`);
    navigate(leagueLink(league.slug, "teams"), { replace: true });
    return true;
  }

  return h(
    FormSheet,
    { title: `Remove ${team.name}?`, action: "Remove the team", danger: true, save, onClose, live },
    html`<p>Its pass stops working. This cannot be undone.</p>`,
    h(Check, { label: "Keep its players as singles", checked: keepPlayers, onChange: setKeepPlayers }),
  );
}
