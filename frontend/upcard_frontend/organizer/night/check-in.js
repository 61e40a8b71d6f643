import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { counted } from "../../league/figures.js";
import { entrantWords } from "../../league/format.js";
import { teamsIn } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { showSheet } from "../sheets.js";
import { useWriting } from "../writing.js";
import { AtTheDoor, WalkIn } from "./door.js";
import { TeamChecks } from "./team-checks.js";

/** @import { TeamId } from "../../client/shapes.js" */

/**
 * Who is here. It holds and sends only what this organizer changes, over a list that follows any other's.
 * @param {{night: import("./night.js").Night, onClose: () => void}} props
 */
export function CheckIn({ night, onClose }) {
  const { live, league, week, path } = night;
  const [marks, setMarks] = useState(/** @type {Record<TeamId, boolean>} */ ({}));
  const [fromNobody, setFromNobody] = useState(false);
  const { write, busy, problem } = useWriting(live);

  // Until the first check-in everyone counts as here, and the server starts the list with whoever arrives.
  const isFirst = !week.checked_in && week.current_round === null;
  const listed = isFirst && fromNobody ? [] : week.attendance;
  const here = week.members.filter((team) => marks[team] ?? listed.includes(team));

  /** @param {TeamId[]} checked */
  function onChange(checked) {
    if (isFirst && !checked.length) {
      setFromNobody(true);
      return setMarks({});
    }
    const changed = week.members.filter((team) => checked.includes(team) !== here.includes(team));
    setMarks({ ...marks, ...Object.fromEntries(changed.map((team) => [team, checked.includes(team)])) });
  }

  /** Once there is a list, a walk-in joins it at once. @param {TeamId} team */
  async function onArrived(team) {
    setMarks((before) => ({ ...before, [team]: true }));
    if (isFirst) return;
    // If this is lost, the team is still checked here, and the server says that it is not in the draw.
    await request("PATCH", `${path}/attendance`, { body: { arrived: [team] } }).catch(() => {});
  }

  /** @param {TeamId} team */
  const more = (team) => html`<button
    type="button" class="button quiet" aria-label="Pass or substitute for ${night.name(team)}"
    onClick=${() => showSheet(AtTheDoor, { night, team })}
  >More</button>`;

  async function save() {
    const arrived = here.filter((team) => !listed.includes(team));
    const left = listed.filter((team) => !here.includes(team));
    if (await write(() => request("PATCH", `${path}/attendance`, { body: { arrived, left } }))) onClose();
  }

  return h(
    Sheet,
    { title: "Who is here?", onClose },
    html`${week.current_round !== null && html`<p class="muted">This is for the next draw. To change a game already drawn, use Change seats.</p>`}
      <fieldset class="stack" disabled=${busy}>
        <button type="button" class="button" onClick=${() => showSheet(WalkIn, { night, onArrived })}>Add a walk-in</button>
        ${h(TeamChecks, { teams: teamsIn(league, week.number), week: week.number, here, onChange, beside: more })}
      </fieldset>
      ${problem}
      <button type="button" class="button primary big sheet-foot" disabled=${busy || !here.length} onClick=${save}>
        Check in ${counted(here.length, entrantWords(week.rules).one)}
      </button>`,
  );
}
