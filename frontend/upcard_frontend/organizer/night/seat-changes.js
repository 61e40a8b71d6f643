// Changes to a round's seats that leave the other tables alone.

import { request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { entrantsPerTable, entrantWords } from "../../league/format.js";
import { involves } from "../../league/rounds.js";
import { opponentsOf, partnerOf, versus } from "../../league/sides.js";
import { teamNames } from "../../league/teams.js";
import { sendSeating, sendStep } from "../sending.js";
import { useWriting } from "../writing.js";
import { seatedIn, standingIn } from "./night.js";
import { pairingOf, pairUp, useTeamPicks } from "./team-pick.js";

/** @import { Round, TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */
/** @typedef {{night: Night, round: Round, onClose: () => void}} Props */

/** @param {Props} props */
function useSeating({ night: { live, league, week, path, name }, round, onClose }) {
  const { write, busy, problem } = useWriting(live);
  // A change to the room's round holds for the draws to come.
  const isLatest = round.number >= (week.current_round ?? 0);

  /** @param {object} body */
  const send = (body) => sendSeating(`${path}/rounds/${round.number}/seating`, body);
  /** @param {() => Promise<unknown>} work */
  const save = async (work) => (await write(work)) && onClose();
  /** @param {string} label @param {() => Promise<unknown>} work */
  const button = (label, work) =>
    html`<button type="button" key=${label} class="button primary" disabled=${busy} onClick=${() => save(work)}>${label}</button>`;

  /** It holds from the next round, even if a quick table has begun that. @param {{arrived?: TeamId[], left?: TeamId[]}} change */
  const attend = (change) =>
    request("PATCH", `${path}/attendance`, { body: { ...change, from_round: round.number + 1 } });

  /**
   * A button for each way to seat those who are short of a table: with others who have none, or with a bye.
   * @param {TeamId[]} short side by side @param {() => Promise<unknown>} then runs only once they are seated
   * @param {number} [table] the one that they are at
   */
  function seatsFor(short, then, table) {
    const idle = [...round.byes, ...standingIn(week, round)].filter((other) => !short.includes(other));
    const wanted = entrantsPerTable(week.rules) - short.length;
    const fills = wanted === 1 ? idle.map((other) => [other]) : [idle.slice(0, wanted)];

    /** @param {TeamId[]} ids */
    function together(ids) {
      const label =
        ids.length === 2 ? `${name(ids[0])} plays ${name(ids[1])}` : `Seat ${versus(league, pairingOf(ids))}`;
      return button(label, async () => (await send({ ...pairUp(ids), table })) && then());
    }
    async function sitOut() {
      for (const team of short) if (!(await send({ action: "bye", team }))) return false;
      return then();
    }
    return html`${fills.map((fill) => fill.length === wanted && together([...short, ...fill]))}
      ${round.byes.length < wanted && button(`${teamNames(league, short)} ${short.length > 1 ? "get a" : "gets the"} bye`, sitOut)}`;
  }

  return { seated: seatedIn(round), isLatest, send, problem, button, attend, seatsFor };
}

/** @param {Props} props */
export function LateTeam(props) {
  const { seated, isLatest, problem, attend, seatsFor } = useSeating(props);
  const unseated = props.night.week.members.filter((team) => !seated.includes(team));
  const { picked, fields } = useTeamPicks(props.night, ["Who needs a seat?"], unseated);
  if (!unseated.length) return html`<p>Everyone has a seat. Add a walk-in under Check in first.</p>`;
  return html`${fields}${picked && seatsFor(picked, async () => (isLatest ? attend({ arrived: picked }) : null))}${problem}`;
}

/** @param {Props} props */
export function Leaver(props) {
  const { seated, isLatest, send, problem, button, attend, seatsFor } = useSeating(props);
  const { night, round } = props;
  const { picked, fields } = useTeamPicks(
    night,
    ["Who has left?"],
    [...seated, ...standingIn(night.week, round)],
  );
  if (!picked) return html`${fields}`;

  const [team] = picked;
  const game = round.games.find((each) => involves(each, team));
  const checkOut = () => attend({ left: picked });
  async function leave() {
    if (!(await send({ action: "absent", team }))) return false;
    return isLatest ? checkOut() : null;
  }
  const choices = () => {
    if (!game) return button(`Mark ${night.name(team)} absent`, leave);
    const others = [...opponentsOf(game, team), partnerOf(game, team)].flatMap((id) => id ?? []);
    if (game.status === "waiting") return seatsFor(others, leave, game.table);
    return html`<p>Their game has a score, so it stays. If they left in the middle, open it and rule a forfeit.</p>
      ${button("Leave them out of the next draw", checkOut)}`;
  };
  return html`${fields}${choices()}${problem}`;
}

/** @param {Props} props */
export function Swap(props) {
  const { seated, send, problem, button } = useSeating(props);
  const { picked: teams, fields } = useTeamPicks(props.night, ["Swap", "With"], seated);
  return html`${fields}
    ${problem}
    ${teams && button("Swap them", () => send({ action: "swap", teams }))}`;
}

/** @param {Props} props */
export function Redraw(props) {
  const { problem, button } = useSeating(props);
  const { night, round } = props;
  /** @param {object} body */
  const redraw = (body) => () => sendStep("POST", `${night.path}/rounds/${round.number}/draw`, body);
  return html`<p>Every table changes. To undo it, you would have to record the old draw by hand.</p>
    ${problem}
    ${button(`Draw again for ${night.week.attendance.length} ${entrantWords(night.week.rules).many}`, redraw({ redraw: true }))}
    ${button("Clear the draw", redraw({ pairs: [], redraw: true }))}`;
}

/** @param {Props} props */
export function DrawTheRest(props) {
  const { problem, button } = useSeating(props);
  const path = `${props.night.path}/rounds/${props.round.number}/draw`;
  return html`<p>Tables that have begun stay as they are.</p>
    ${problem}
    ${button("Draw the rest", () => sendStep("POST", path, { around: true }))}`;
}
