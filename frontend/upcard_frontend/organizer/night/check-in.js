import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { counted } from "../../league/figures.js";
import { teamsIn } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../requests.js";
import { hasBegun } from "./night.js";
import { TeamChecks } from "./team-checks.js";

/** @param {{night: import("./night.js").Night, onClose: () => void}} props */
export function CheckIn({ night: { live, league, week, path }, onClose }) {
  const teams = teamsIn(league, week.number);
  const [here, setHere] = useState(week.attendance.filter((team) => teams.some(({ id }) => id === team)));
  const { write, busy, problem } = useWriting(live);

  async function save() {
    if (await write(() => request("PUT", `${path}/attendance`, { body: { teams: here } }))) onClose();
  }

  return h(
    Sheet,
    { title: "Who is here?", onClose },
    html`${week.rounds.some(hasBegun) && html`<p class="muted">This is for the next draw. To change a game already drawn, use Change seats.</p>`}
      ${h(TeamChecks, { teams, week: week.number, here, onChange: setHere })}
      ${problem}
      <button type="button" class="button primary big sheet-foot" disabled=${busy} onClick=${save}>
        Check in ${counted(here.length, "team")}
      </button>`,
  );
}
