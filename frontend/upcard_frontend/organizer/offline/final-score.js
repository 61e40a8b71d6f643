import { saveFinalScore, savePairing } from "../../cards/results.js";
import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { useState } from "../../vendor/hooks.js";
import { namesIn, teamsIn } from "../night/night.js";
import { finalScore, ScoreFields, UNTYPED } from "../night/score-fields.js";
import { useTeamPick } from "../night/team-pick.js";

/** @import { League, TeamId } from "../../client/shapes.js" */
/** @typedef {{league: League, week: number, round: number, onClose: () => void}} Props */

/** @param {Props} props */
const teamIds = ({ league, week }) => teamsIn(league, week).map(({ id }) => id);

/** @param {Props} props @param {() => Promise<unknown>} store */
const saving = (props, store) => async (/** @type {Event} */ event) => {
  event.preventDefault();
  await store();
  toast("Saved on this device");
  props.onClose();
};

/** @param {Props} props @param {TeamId} a @param {TeamId | null} b @returns {import("../../cards/shapes.js").Place} */
const place = ({ league, week, round }, a, b) => ({
  keeper: "organizer",
  league: league.slug,
  week,
  round,
  teams: { a, b },
});

/** Takes a game's result with no server. @param {Props & {teams?: {a: TeamId, b: TeamId}}} props */
export function FinalScore(props) {
  const name = namesIn(props.league);
  const first = useTeamPick("Team", teamIds(props), name);
  const second = useTeamPick(
    "Opponent",
    teamIds(props).filter((team) => team !== first.team),
    name,
  );
  const [typed, setTyped] = useState(UNTYPED);
  const { a, b } = props.teams ?? { a: first.team, b: second.team };
  const score = finalScore(typed);
  const save = a && b && score ? saving(props, () => saveFinalScore(place(props, a, b), score)) : null;

  return h(
    Sheet,
    { title: `A final score in game ${props.round}`, onClose: props.onClose },
    html`<form class="stack" onSubmit=${save}>
      ${!props.teams && html`<div class="card-picks">${first.field}${second.field}</div>`}
      ${a && b && h(ScoreFields, { names: { a: name(a), b: name(b) }, typed, onChange: setTyped })}
      <button class="button primary big" disabled=${!save}>Save on this device</button>
    </form>`,
  );
}

/** Takes a round's bye with no server. @param {Props} props */
export function Bye(props) {
  const { team, field } = useTeamPick("Who drew the joker?", teamIds(props), namesIn(props.league));
  const save = team ? saving(props, () => savePairing(place(props, team, null))) : null;
  return h(
    Sheet,
    { title: `The bye in game ${props.round}`, onClose: props.onClose },
    html`<form class="stack" onSubmit=${save}>
      ${field}
      <button class="button primary big" disabled=${!save}>Save on this device</button>
    </form>`,
  );
}
