import { isSingleNight } from "../../league/format.js";
import { leagueLink } from "../links.js";
import { session } from "../session.js";

/** The way on to next season, which only the owner can start. @param {import("../../client/shapes.js").League} league */
export function nextSeasonTiles({ slug, next, rules }) {
  if (isSingleNight(rules)) return [];
  if (next) return [{ href: leagueLink(next, "season"), title: "Next season" }];
  const href = leagueLink(slug, "next-season");
  return session.value?.owner
    ? [{ href, title: "Start next season", about: "With these teams and rules" }]
    : [];
}
