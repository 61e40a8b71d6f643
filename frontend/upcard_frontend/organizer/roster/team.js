import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Empty } from "../../kit/states.js";
import { entrantWords, rotates } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";
import { leagueLink } from "../links.js";
import { Leaving } from "./leaving.js";
import { PlayerCard } from "./player-card.js";
import { backLink, useRoster } from "./roster.js";

/** @param {import("../shapes.js").ScreenProps} props */
export default function Team({ slug, live, params }) {
  const { roster, league, state } = useRoster(live);
  const [newName, setNewName] = useState(/** @type {string | null} */ (null));
  const team = roster?.teams.find(({ id }) => String(id) === params.team);
  const words = entrantWords(league.rules);
  const back = backLink(leagueLink(slug, "teams"), `All ${words.many}`);

  if (!roster || !team) {
    return html`${back}<h1>${words.One}</h1>${roster ? h(Empty, { title: `This ${words.one} is not in the league` }) : state}`;
  }

  const rename = () => request("PATCH", `${leaguePath(slug)}/teams/${team.id}`, { body: { name: newName } });
  const renaming =
    newName !== null &&
    h(
      FormSheet,
      { title: "Rename the team", action: "Rename", save: rename, onClose: () => setNewName(null), live },
      h(Field, {
        label: "Team name",
        value: newName,
        onInput: setNewName,
        hint: "Left blank, it is named after its players.",
      }),
    );

  return html`<div class="stack roster">
    ${back}
    <div class="row spread">
      <h1>${team.name}</h1>
      <button type="button" class="button" hidden=${rotates(league.rules)} onClick=${() => setNewName(team.name)}>Rename</button>
    </div>
    ${state}
    <div class="columns">
      ${team.players.map((player) => h(PlayerCard, { key: player.id, league, live, player, singles: roster.singles }))}
    </div>
    ${h(Leaving, { league, live, team })}${renaming}
  </div>`;
}
