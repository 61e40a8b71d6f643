import { h, html } from "../../client/html.js";
import { hasPlayed, ordinal, record } from "../../league/figures.js";
import { rotates } from "../../league/format.js";
import { dayName } from "../../league/times.js";
import { nightName, weekName } from "../../league/tonight.js";
import { OurGames } from "../our-games.js";
import { partnership } from "../phone/night.js";
import { open } from "../phone/open-sheet.js";
import { chooseTeam, pass } from "../phone/passes.js";
import { goTo } from "../phone/position.js";
import { menuItem } from "./menu-item.js";

/** @import { Night, Turn } from "../phone/shapes.js" */

/** @param {{night: Night, turn: Turn}} props */
export function Tonight({ night, turn }) {
  const { league, week, team, number } = night;
  const row = night.playoff ? null : week?.standings.find((row) => row.team === team && hasPlayed(row));
  const otherWeeks = league.weeks.filter(
    (other) => Math.abs(other.number - number) === 1 && other.status === "open",
  );
  function changeTeam() {
    open(null);
    chooseTeam(null);
  }

  return html`<div>
      <p class="eyebrow">${nightName(league, night)} · ${dayName(league.weeks[number - 1].date)}</p>
      <p><strong>${partnership(night, [team]).name}</strong>${row && `: ${record(row)}, ${row.tied ? "tied for " : ""}${ordinal(row.rank)} tonight`}</p>
    </div>
    ${h(OurGames, { night, turn })}
    <div class="menu">
      ${menuItem("Standings", () => open("standings"))}
      <a class="menu-item" href="/l/${league.slug}">Everyone’s scores</a>
      ${otherWeeks.map((other) => menuItem(`Go to ${weekName(other).toLowerCase()}`, () => goTo({ week: other.number, round: 1 })))}
      ${menuItem("Tell the organizer, privately", () => open("complaint"))}
      ${!pass.value?.team && menuItem(rotates(night.rules) ? "I’m someone else" : "We’re a different team", changeTeam)}
      ${menuItem("Use another pass", () => open("pass"))}
      <a class="menu-item" href="/guide">How to play</a>
    </div>`;
}
