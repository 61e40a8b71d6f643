import { opponentsOf, partnerOf, seatedAt, together } from "./sides.js";
import { byName, teamName } from "./teams.js";

/** @import { League, Round } from "../client/shapes.js" */
/** @typedef {{name: string, table: number | null, company: string}} Seat `company` is "with Ann", or for a team "vs. Aces" */

/** Everyone in a round by name, for finding one's own seat. @param {League} league @param {Round} round @returns {Seat[]} */
export function seatsByName(league, round) {
  const seated = round.games.flatMap((game) =>
    seatedAt(game).map((id) => {
      const partner = partnerOf(game, id);
      const company = partner
        ? `with ${teamName(league, partner)}`
        : `vs. ${together(league, opponentsOf(game, id))}`;
      return { name: teamName(league, id), table: game.table, company };
    }),
  );
  const resting = round.byes.map((id) => ({ name: teamName(league, id), table: null, company: "has a bye" }));
  return byName([...seated, ...resting]);
}
