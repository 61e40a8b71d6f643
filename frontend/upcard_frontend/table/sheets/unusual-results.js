import { opponent, points } from "../../league/score.js";
import { hand } from "../phone/words.js";

/** @import { Line, Rules } from "../../client/shapes.js" */
/** @import { Result } from "../phone/words.js" */

/** @type {Line} */
export const MISDEAL = { kind: "misdeal", at: "" };

/** @param {{against_loner?: boolean}} [how] @returns {Result["deal"]} */
const renege = (how) => (scorer) => ({ kind: "renege", at: "", by: opponent(scorer), ...how });

/** A renege, and each result that this league's house rules score differently. @param {Rules} rules @returns {Result[]} */
export function unusualResults(rules) {
  const worth = (/** @type {Result["deal"]} */ deal) => points(deal("a"), rules).a;
  const euchres = [
    { label: "Euchred a loner", deal: hand("euchred", { alone: true }) },
    { label: "Defended, took 5", deal: hand("shutout") },
    { label: "Defended alone", deal: hand("euchred", { defended_alone: true }) },
  ];
  const onOurLoner = { label: "They reneged on our loner", deal: renege({ against_loner: true }) };
  return [
    { label: "They reneged", deal: renege() },
    ...(worth(onOurLoner.deal) === worth(renege()) ? [] : [onOurLoner]),
    ...euchres.filter(({ deal }) => worth(deal) !== worth(hand("euchred"))),
  ];
}
