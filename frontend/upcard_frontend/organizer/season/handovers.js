import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Check } from "../../kit/choices.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { leagueOf } from "../reading.js";
import { useWriting } from "../writing.js";

/** @import { Live } from "../../client/live.js" */
/** @import { Prize } from "../../client/shapes.js" */

/** Each checkbox sends by itself, so that quick taps down a list are all heard. @param {{live: Live, prize: Prize, dated: boolean}} props */
function Handover({ live, prize, dated }) {
  const { write, problem } = useWriting(live);
  const { slug, timezone: timeZone } = leagueOf(live);
  const path = `${leaguePath(slug)}/prizes/${prize.key}/handover`;
  const stored = useRef(false);
  stored.current = prize.handed_at !== null;
  // The box moves at once, and goes back only if the server does not hear of it.
  const [checked, setChecked] = useState(stored.current);
  useEffect(() => setChecked(stored.current), [prize.handed_at]);
  // A slip is taken back at once, so a second tap waits for the first.
  const taps = useRef(Promise.resolve());
  /** @param {boolean} handed */
  function mark(handed) {
    setChecked(handed);
    taps.current = taps.current.then(async () => {
      const heard = await write(() => request(handed ? "PUT" : "DELETE", path));
      setChecked(heard ? handed : stored.current);
    });
  }

  const day =
    prize.handed_at &&
    new Date(prize.handed_at).toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone });
  const facts = [
    prize.text,
    prize.won_for,
    dated && prize.week && `for week ${prize.week}`,
    day && `handed over ${day}`,
    !prize.stands && "no longer theirs",
  ];
  return html`<div class="stack tight">
    ${h(Check, {
      label: prize.recipient,
      hint: facts.filter(Boolean).join(" · "),
      checked,
      onChange: mark,
    })}
    ${problem}
  </div>`;
}

/** Prizes to check off as they are handed over. @param {{live: Live, prizes: Prize[], dated?: boolean}} props */
export function Handovers({ live, prizes, dated = false }) {
  return html`<div class="stack tight">${prizes.map((prize) => h(Handover, { key: prize.key, live, prize, dated }))}</div>`;
}
