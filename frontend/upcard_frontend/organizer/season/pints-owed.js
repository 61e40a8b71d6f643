import { h, html } from "../../client/html.js";
import { counted } from "../../league/figures.js";
import { useRef } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { leagueOf, useResource } from "../reading.js";
import { Handovers } from "./handovers.js";
import { UndecidedPrize } from "./undecided.js";

/** @import { Ledger, Prize } from "../../client/shapes.js" */
/** @import { WidgetProps } from "./shapes.js" */

// A league that checks nothing off must not have its night screen fill up.
const MOST_SHOWN = 6;

/** A player's prize is due from the following week; a team's, as soon as it is won. @param {Prize} prize @param {number} tonight */
const isDue = ({ kind, week }, tonight) =>
  week === null || (kind === "player" ? week < tonight : week <= tonight);

/** Who is owed a prize tonight, and any prize that is undecided. Normally nothing. @param {WidgetProps} props */
export function PintsOwed({ slug, live, week }) {
  /** @type {Ledger} */
  const { prizes, undecided } = useResource(live, "prizes").answer ?? { prizes: [], undecided: [] };
  const questions = undecided
    .filter((notice) => notice.kind !== "level" || notice.week !== week.number) // that is under "Needs you"
    .map((notice) => h(UndecidedPrize, { key: notice.key, live, notice }));
  // A prize stays on the list once checked off, so that a slip of the thumb can be taken back.
  const listed = useRef(new Set()).current;
  const due = prizes.filter((prize) => isDue(prize, week.number));
  for (const prize of due) if (!prize.handed_at) listed.add(prize.key);
  const owed = due.filter((prize) => listed.has(prize.key));
  if (!owed.length) return questions;
  const older = owed.length - MOST_SHOWN;
  return html`${questions}<section class="card stack tight" aria-label="Owed tonight">
    <h2>Owed tonight</h2>
    ${h(Handovers, { live, prizes: owed.slice(-MOST_SHOWN), dated: leagueOf(live).weeks.length > 1 })}
    ${older > 0 && html`<a class="button quiet" href=${leagueLink(slug, "prizes")}>And ${counted(older, "older prize")}</a>`}
  </section>`;
}
