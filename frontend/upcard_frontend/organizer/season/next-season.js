import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { Check } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { toast } from "../../kit/toast.js";
import { byName, lineup, playersUnder } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { leagueOf, useResource } from "../reading.js";
import { useWriting } from "../writing.js";
import { weeksAfter } from "./dates.js";

/** "Euchre" is followed by "Euchre, season 2", and that by "Euchre, season 3". @param {string} name */
function nameAfter(name) {
  const numbered = name.match(/^(.*season )(\d+)$/i);
  return numbered ? `${numbered[1]}${Number(numbered[2]) + 1}` : `${name}, season 2`;
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function NextSeason({ slug, live }) {
  const league = leagueOf(live);
  const [name, setName] = useState(nameAfter(league.name));
  const [firstNight, setFirstNight] = useState(weeksAfter(league.weeks[league.weeks.length - 1].date, 1));
  const [teams, setTeams] = useState(league.teams.filter((team) => !team.withdrawn_week).map(({ id }) => id));
  /** @type {import("../../client/shapes.js").RosterPlayer[] | undefined} */
  const waiting = useResource(live, "roster").answer?.singles;
  const [leftOut, leaveOut] = useState(/** @type {number[]} */ ([]));
  const singles = waiting?.map(({ id }) => id).filter((id) => !leftOut.includes(id));
  const { write, busy, problem } = useWriting(live);

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    write(async () => {
      const next = await request("POST", `${leaguePath(slug)}/next-season`, {
        body: { name, first_night: firstNight, teams, singles },
      });
      toast(`Started ${next.name}`);
      navigate(leagueLink(next.slug, "teams"));
    });
  }

  return html`<form class="stack" onSubmit=${start}>
    <h1>Start next season</h1>
    <p class="muted">It takes this season’s rules and co-organizers, and needs new passes. This season stays as it is.</p>
    <div class="card columns">
      ${h(Field, { label: "Name", value: name, onInput: setName, required: true })}
      ${h(Field, { label: "First night", type: "date", value: firstNight, onInput: setFirstNight, required: true })}
    </div>
    <fieldset hidden=${!league.teams.length && !waiting?.length}>
      <legend>Who is coming back?</legend>
      <div class="choices returning">
        ${byName(league.teams).map(({ id, name: label, players }) =>
          h(Check, {
            key: id,
            label,
            hint: playersUnder(label, lineup({ players })),
            checked: teams.includes(id),
            onChange: (back) => setTeams(back ? [...teams, id] : teams.filter((other) => other !== id)),
          }),
        )}
        ${waiting?.map(({ id, name: label }) =>
          h(Check, {
            key: `single ${id}`,
            label,
            hint: "Waiting for a partner",
            checked: !leftOut.includes(id),
            onChange: (back) => leaveOut(back ? leftOut.filter((other) => other !== id) : [...leftOut, id]),
          }),
        )}
      </div>
    </fieldset>
    ${problem}
    <button class="button primary big" disabled=${busy}>Start the season</button>
  </form>`;
}
