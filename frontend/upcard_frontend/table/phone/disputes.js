import { inOwnOrder, pickVersion } from "../../cards/adopt.js";
import { scoreLines } from "../../league/score.js";
import { onSide, sideOf } from "../../league/sides.js";
import { act } from "./questions.js";
import { shortName } from "./words.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { GameDetail, Version } from "../../client/shapes.js" */
/** @import { GameAtTable } from "./shapes.js" */

/** The scorecards that disagree, this phone's first, and how to pick each. @param {GameAtTable} table @param {GameDetail} detail */
export function versionsOf(table, detail) {
  const { card, rules, stage } = table;
  const others = detail.versions.filter((version) => version.card !== card.id);
  const names = others.map((version) => keeperName(table, version));
  const columns = others.map((version, place) => ({
    name:
      names.filter((name) => name === names[place]).length > 1
        ? `${names[place]} ${place + 1}`
        : names[place],
    lines: inOwnOrder(card, detail, version.lines),
    version: /** @type {Version | null} */ (version),
  }));
  // This phone's own is shown as it stands, with any hands that have not reached the server.
  if (card.lines.length || card.version)
    columns.unshift({ name: "This phone", lines: card.lines, version: null });

  const isAsShown = (/** @type {Card} */ latest) =>
    JSON.stringify(latest.lines) === JSON.stringify(card.lines);
  return columns.map(({ name, lines, version }) => ({
    name,
    lines,
    score: scoreLines(lines, rules, stage.deadline).score,
    pick: () =>
      act(card, (latest) => (isAsShown(latest) ? pickVersion(latest, detail, version, rules) : latest)),
  }));
}

/** @param {GameAtTable} table @param {Version} version */
function keeperName(table, { kept_by, by_organizer }) {
  if (by_organizer) return "The organizer";
  const { card, teams, sides } = table;
  const side = kept_by && sideOf(card, kept_by);
  if (!side) return "The other phone";
  const isOurs = card.partners ? kept_by === card.kept_by : side === sides[0];
  const keeper = card.partners
    ? teams[side].players[onSide(card, side).indexOf(kept_by)]
    : shortName(table, side);
  return `${keeper}’s ${isOurs ? "other phone" : "phone"}`;
}
