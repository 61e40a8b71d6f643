import { h, html } from "../client/html.js";
import { playerNames } from "../league/teams.js";
import { papers, pips } from "./paper.js";
import { scanOrType, WithPasses } from "./passes.js";

/** @import { League, Pass } from "../client/shapes.js" */

const CARDS_A_SHEET = 6;

/** Each team's pass, and one for any table. @param {{league: League}} props */
export function TeamCards({ league }) {
  const holders = [
    ...league.teams
      .filter((team) => team.withdrawn_week === null)
      .map(({ id, name }) => ({ team: id, name, about: playerNames(league, id) })),
    { team: null, name: "Any table", about: "A spare, for any team’s game" },
  ];

  /** @param {Pass[]} passes */
  function sheets(passes) {
    const cards = holders.flatMap(({ team, name, about }) => {
      const pass = passes.find((pass) => pass.team === team);
      if (!pass) return [];
      return html`<section class="team-card">
        <div class="row spread"><p class="eyebrow grow">${league.name}</p>${pips()}</div>
        <div><h2 style=${{ "--letters": name.length }}>${name}</h2><p class="team-card-players">${about}</p></div>
        ${scanOrType(pass)}
      </section>`;
    });
    const length = Math.ceil(cards.length / CARDS_A_SHEET);
    return papers(
      "team-cards",
      Array.from({ length }, (_, sheet) => cards.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET)),
    );
  }
  return h(WithPasses, { league, sheets });
}
