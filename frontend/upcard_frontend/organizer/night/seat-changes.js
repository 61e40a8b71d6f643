// Changes to a round's seats that leave the other tables alone.

import { request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { involves } from "../../league/rounds.js";
import { useWriting } from "../writing.js";
import { seatedIn, standingIn } from "./night.js";
import { sendSeating } from "./sending.js";
import { useTeamPick } from "./team-pick.js";

/** @import { Round, TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */
/** @typedef {{night: Night, round: Round, onClose: () => void}} Props */

/** @param {Props} props */
function useSeating({ night: { live, week, path, name }, round, onClose }) {
  const { write, busy, problem } = useWriting(live);
  const seated = seatedIn(round);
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

  /** A button for each seat that `team` could take. @param {TeamId} team @param {() => Promise<unknown>} then runs only once it has */
  function seatsFor(team, then) {
    const take = async (/** @type {object} */ seating) => (await send(seating)) && then();
    const idle = [...(round.bye === null ? [] : [round.bye]), ...standingIn(week, round)].filter(
      (other) => other !== team,
    );
    return html`${idle.map((other) => button(`${name(team)} plays ${name(other)}`, () => take({ action: "pair", teams: [team, other] })))}
      ${round.bye === null && button(`${name(team)} gets the bye`, () => take({ action: "bye", team }))}`;
  }

  return { name, seated, isLatest, send, problem, button, attend, seatsFor };
}

/** @param {Props} props */
export function LateTeam(props) {
  const { name, seated, isLatest, problem, attend, seatsFor } = useSeating(props);
  const unseated = props.night.week.members.filter((team) => !seated.includes(team));
  const { team, field } = useTeamPick("Who needs a seat?", unseated, name);
  if (!unseated.length) return html`<p>Every team has a seat. Add a new team under Teams first.</p>`;
  return html`${field}${team && seatsFor(team, async () => (isLatest ? attend({ arrived: [team] }) : null))}${problem}`;
}

/** @param {Props} props */
export function Leaver(props) {
  const { name, seated, isLatest, send, problem, button, attend, seatsFor } = useSeating(props);
  const { night, round } = props;
  const { team, field } = useTeamPick("Who has left?", [...seated, ...standingIn(night.week, round)], name);
  if (!team) return field;

  const game = round.games.find((each) => involves(each, team));
  const checkOut = () => attend({ left: [team] });
  async function leave() {
    await send({ action: "absent", team });
    if (isLatest) await checkOut();
  }
  const choices = () => {
    if (!game) return button(`Mark ${name(team)} absent`, leave);
    if (game.status === "waiting")
      return seatsFor(game.teams.a === team ? game.teams.b : game.teams.a, leave);
    return html`<p>Their game has a score, so it stays. If they left in the middle, open it and rule a forfeit.</p>
      ${button("Leave them out of the next draw", checkOut)}`;
  };
  return html`${field}${choices()}${problem}`;
}

/** @param {Props} props */
export function Swap(props) {
  const { name, seated, send, problem, button } = useSeating(props);
  const first = useTeamPick("Swap", seated, name);
  const second = useTeamPick(
    "With",
    seated.filter((team) => team !== first.team),
    name,
  );
  const teams = [first.team, second.team];
  const isScored = props.round.games.some(
    (game) => game.status !== "waiting" && teams.includes(game.teams.a) !== teams.includes(game.teams.b),
  );
  return html`${first.field}${second.field}
    ${isScored && html`<p>A game that already has a score would be set aside.</p>`}
    ${problem}
    ${first.team && second.team && button("Swap them", () => send({ action: "swap", teams }))}`;
}

/** @param {Props} props */
export function Redraw(props) {
  const { problem, button } = useSeating(props);
  const { night, round } = props;
  /** @param {object} body */
  const redraw = (body) => () => request("POST", `${night.path}/rounds/${round.number}/draw`, { body });
  const isScored = round.games.some((game) => game.status !== "waiting");
  return html`<p>Every table changes. ${isScored && "Games that have a score are set aside, unless the same teams are drawn together again."}</p>
    ${problem}
    ${button(`Draw again for ${night.week.attendance.length} teams`, redraw({ redraw: true }))}
    ${button("Clear the draw", redraw({ pairs: [], redraw: true }))}`;
}

/** @param {Props} props */
export function DrawTheRest(props) {
  const { problem, button } = useSeating(props);
  const path = `${props.night.path}/rounds/${props.round.number}/draw`;
  return html`<p>Tables that have begun stay as they are.</p>
    ${problem}
    ${button("Draw the rest", () => request("POST", path, { body: { around: true } }))}`;
}
