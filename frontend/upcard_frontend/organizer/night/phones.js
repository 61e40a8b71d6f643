/** @import { TeamId, Version } from "../../client/shapes.js" */

/**
 * "Bower Hour’s phone" for each scorecard. Those that would read the same are numbered.
 * @param {Pick<Version, "kept_by" | "by_organizer">[]} scorecards @param {(team: TeamId) => string} name
 */
export function whosePhones(scorecards, name) {
  const phones = scorecards.map(({ kept_by, by_organizer }) => {
    if (by_organizer) return "An organizer’s entry";
    return kept_by === null ? "Phone" : `${name(kept_by)}’s phone`;
  });
  return phones.map((phone, place) => {
    const same = (/** @type {string[]} */ some) => some.filter((other) => other === phone).length;
    return same(phones) > 1 || phone === "Phone" ? `${phone} ${same(phones.slice(0, place + 1))}` : phone;
  });
}
