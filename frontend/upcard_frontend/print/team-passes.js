import { serverNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { evenly } from "../league/evenly.js";
import { rotates } from "../league/format.js";
import { playerNames, regulars, teamsIn } from "../league/teams.js";
import { tonight } from "../league/tonight.js";
import { papers, pips } from "./paper.js";
import { scanOrType, WithPasses } from "./passes.js";

/** @import { League, Pass } from "../client/shapes.js" */

const PASSES_A_SHEET = 6;

/** Each team's pass, and the room pass. @param {{league: League}} props */
export function TeamPasses({ league }) {
  const week = tonight(league, serverNow());
  const holders = rotates(league.rules)
    ? Array.from({ length: PASSES_A_SHEET }, () => ({
        team: null,
        name: "Room pass",
        about: "Scan it, then pick your name",
      }))
    : [
        ...teamsIn(league, week).map(({ id, name }) => ({
          team: id,
          name,
          about: playerNames(league, id, week, regulars),
        })),
        { team: null, name: "Room pass", about: "A spare, for any team’s game" },
      ];

  /** @param {Pass[]} passes */
  function sheets(passes) {
    const slips = holders.flatMap(({ team, name, about }) => {
      const pass = passes.find((pass) => pass.team === team);
      if (!pass) return [];
      return html`<section class="team-pass">
        <div class="row spread"><p class="eyebrow grow">${league.name}</p>${pips()}</div>
        <div><h2 style=${{ "--letters": name.length }}>${name}</h2><p class="team-pass-players">${about}</p></div>
        ${scanOrType(pass)}
      </section>`;
    });
    return papers("team-passes", evenly(slips, PASSES_A_SHEET));
  }
  return h(WithPasses, { league, sheets });
}
