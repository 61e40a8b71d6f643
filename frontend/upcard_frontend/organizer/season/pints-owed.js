import { h, html } from "../../client/html.js";
import { useRef } from "../../vendor/hooks.js";
import { PrizeTicks } from "./prize-ticks.js";
import { useLeagues } from "./reading.js";

/** @import { Prize, WidgetProps } from "./shapes.js" */

/** A player's prize is due from the following week; a team's, as soon as it is won. @param {Prize} prize @param {number} tonight */
const isDue = ({ kind, week }, tonight) =>
  week === null || (kind === "player" ? week < tonight : week <= tonight);

/** Who is owed a prize tonight. Nothing, if nobody is. @param {WidgetProps} props */
export function PintsOwed({ live, week }) {
  /** @type {Prize[]} */
  const prizes = useLeagues(live, "prizes").answer?.prizes ?? [];
  // A prize stays on the list once ticked, so that a slip of the thumb can be taken back.
  const listed = useRef(new Set()).current;
  const due = prizes.filter((prize) => isDue(prize, week.number));
  for (const prize of due) if (!prize.handed_at) listed.add(prize.key);
  const owed = due.filter((prize) => listed.has(prize.key));
  if (!owed.length) return null;
  return html`<section class="card stack tight" aria-label="Owed tonight">
    <h2>Owed tonight</h2>
    ${h(PrizeTicks, { live, prizes: owed, dated: true })}
  </section>`;
}
