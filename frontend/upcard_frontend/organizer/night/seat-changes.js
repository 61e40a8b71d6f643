// Changes to a round's seats that leave the other tables alone.

import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { teamsIn } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../requests.js";
import { hasBegun, seatedIn, standingIn } from "./night.js";
import { finalScore, ScoreFields, UNTYPED } from "./score-fields.js";
import { sendSeating } from "./sending.js";
import { useTeamPick } from "./team-pick.js";

/** @import { Round, TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */
/** @typedef {{night: Night, round: Round, onClose: () => void}} Props */

/** @param {Props} props */
function useSeating({ night: { live, league, week, path, name }, round, onClose }) {
  const { write, busy, problem } = useWriting(live);
  const seated = seatedIn(round);
  const isLatest = !week.rounds.slice(round.number).some(hasBegun);

  /** @param {object} body */
  const send = (body) => sendSeating(`${path}/rounds/${round.number}/seating`, body);
  /** @param {() => Promise<unknown>} work */
  const save = async (work) => (await write(work)) && onClose();
  /** @param {string} label @param {() => Promise<unknown>} work */
  const button = (label, work) =>
    html`<button type="button" key=${label} class="button primary" disabled=${busy} onClick=${() => save(work)}>${label}</button>`;

  /** A change to the latest round holds for the draws to come. @param {TeamId} team @param {boolean} isHere */
  async function attend(team, isHere) {
    const teams = [...week.attendance.filter((other) => other !== team), ...(isHere ? [team] : [])];
    if (isLatest) await request("PUT", `${path}/attendance`, { body: { teams } });
  }

  /** A button for each seat that `team` could take. @param {TeamId} team @param {(seating: object) => Promise<unknown>} take */
  function seatsFor(team, take) {
    const idle = [...(round.bye === null ? [] : [round.bye]), ...standingIn(week, round)].filter(
      (other) => other !== team,
    );
    return html`${idle.map((other) => button(`${name(team)} plays ${name(other)}`, () => take({ action: "pair", teams: [team, other] })))}
      ${round.bye === null && button(`${name(team)} gets the bye`, () => take({ action: "bye", team }))}`;
  }

  const unseated = teamsIn(league, week.number)
    .map(({ id }) => id)
    .filter((id) => !seated.includes(id));
  return { name, seated, unseated, send, save, busy, problem, button, attend, seatsFor };
}

/** @param {Props} props */
export function LateTeam(props) {
  const { name, unseated, send, problem, attend, seatsFor } = useSeating(props);
  const { team, field } = useTeamPick("Who needs a seat?", unseated, name);
  if (!unseated.length) return html`<p>Every team has a seat. Add a new team under Teams first.</p>`;
  return html`${field}${team && seatsFor(team, (seating) => attend(team, true).then(() => send(seating)))}${problem}`;
}

/** @param {Props} props */
export function Leaver(props) {
  const { name, seated, send, problem, button, attend, seatsFor } = useSeating(props);
  const { night, round } = props;
  const { team, field } = useTeamPick("Who has left?", [...seated, ...standingIn(night.week, round)], name);
  if (!team) return field;

  const game = round.games.find(({ teams }) => teams.a === team || teams.b === team);
  const leave = () => attend(team, false);
  const markAbsent = () => send({ action: "absent", team });
  function choices() {
    if (!game) return button(`Mark ${name(team ?? 0)} absent`, () => leave().then(markAbsent));
    if (game.status === "waiting") {
      const opponent = game.teams.a === team ? game.teams.b : game.teams.a;
      return seatsFor(opponent, (seating) => leave().then(async () => (await send(seating)) && markAbsent()));
    }
    return html`<p>Their game has a score, so it stays. If they left in the middle, open it and rule a forfeit.</p>
      ${button("Leave them out of the next draw", leave)}`;
  }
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

/** A game that no phone knows of, with its score. @param {Props & {team?: TeamId}} props */
export function PlayedOnPaper(props) {
  const { name, unseated, send, save, busy, problem } = useSeating(props);
  const free = [...unseated, ...(props.round.bye === null ? [] : [props.round.bye])];
  const first = useTeamPick("Team", props.team ? [props.team] : free, name);
  const second = useTeamPick(
    "Opponent",
    free.filter((team) => team !== first.team),
    name,
  );
  const [typed, setTyped] = useState(UNTYPED);
  const [a, b] = [first.team, second.team];
  const score = finalScore(typed);
  if (free.length < 2) return html`<p>Every other team has a game. Tap a table to type its score.</p>`;

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    save(() => send({ action: "pair", teams: [a, b], score }));
  }

  return html`<form class="stack" onSubmit=${submit}>
    <div class="card-picks">${first.field}${second.field}</div>
    ${a && b && h(ScoreFields, { names: { a: name(a), b: name(b) }, typed, onChange: setTyped })}
    ${problem}
    <button class="button primary big" disabled=${busy || !(a && b && score)}>Save the game</button>
  </form>`;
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
