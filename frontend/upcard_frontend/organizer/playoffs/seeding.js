import { leaguePath, Refusal, request, weekPath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Bracket } from "../../kit/bracket.js";
import { confirm } from "../../kit/confirm.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { teamsIn } from "../../league/teams.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { TeamChecks } from "../night/team-checks.js";
import { confirmTonight } from "../questions.js";
import { useWriting } from "../writing.js";

/** @import { League, SeedingPreview, Week } from "../../client/shapes.js" */

/** @param {unknown} error */
const isTied = (error) => error instanceof Refusal && error.code === "level";

/**
 * Who is here and how many play, beside the bracket that they would make.
 * @param {{live: import("../../client/live.js").Live, league: League, week: Week, onTied: () => void, onDone: () => void}} props
 */
export function Seeding({ live, league, week, onTied, onDone }) {
  const teams = teamsIn(league, week.number);
  const seeds = week.bracket?.seeds;
  const came = week.checked_in ? week.attendance : (seeds ?? week.attendance);
  const [picked, setHere] = useState(/** @type {number[] | null} */ (null));
  const [chosen, setTop] = useState(/** @type {number | null} */ (null));
  const here = (picked ?? came).filter((team) => teams.some(({ id }) => id === team));
  const top = chosen ?? (seeds && seeds.length < came.length ? seeds.length : 0);
  const { write, busy, error, problem } = useWriting(live);

  const path = `${leaguePath(league.slug)}/playoffs`;
  const body = { teams: here, size: top && top < here.length ? top : undefined };
  const revision = JSON.stringify([body, league.revision]);
  /** @type {{answer: SeedingPreview | null, error: unknown}} */
  const { answer: preview, error: obstacle } = useReading(`${path}?preview=true`, { body, revision });
  const sizes = here.slice(2).map((_, place) => ({ value: place + 2, label: `The top ${place + 2}` }));

  useEffect(() => {
    if (!isTied(error)) return;
    onTied();
    scrollTo(0, 0);
  }, [error]);

  async function send() {
    const isEarly = !seeds && league.weeks.some((each) => !each.playoff && each.status === "open");
    const message = "The season is not over. Seeding moves every phone and the TV board on to playoff night.";
    const question = { title: "Seed already?", message, action: "Seed now", danger: true };
    if (!(await (isEarly ? confirm(question) : confirmTonight({ league, week })))) return false;
    await request("POST", path, { body });
    return request("PUT", `${weekPath(league.slug, week.number)}/attendance`, { body: { teams: here } });
  }

  async function seed() {
    if ((await write(send)) && seeds) onDone();
  }

  function outlook() {
    if (here.length < 2) return html`<p class="muted">A bracket needs two teams or more.</p>`;
    if (obstacle instanceof Error) return h(Notice, { tone: "warn" }, obstacle.message);
    if (!preview) return html`<p class="muted">Working out the seeds…</p>`;
    return html`${preview.warnings.map((warning) => h(Notice, { tone: "warn" }, warning))}
      ${h(Bracket, { playoffs: preview, teams: league.teams })}`;
  }

  return html`<section class="card stack">
      <h2>Who is here?</h2>
      ${h(TeamChecks, { teams, week: week.number, here, onChange: setHere })}
      ${h(Field, { label: "Who plays?", options: [{ value: 0, label: "Everyone here" }, ...sizes], value: body.size ?? 0, onInput: (size) => setTop(Number(size)) })}
    </section>
    <section class="card stack">
      <h2>How it would be seeded</h2>
      ${outlook()}
      ${!isTied(error) && problem}
      <div class="row">
        <button type="button" class="button primary big grow" disabled=${busy || here.length < 2} onClick=${seed}>
          ${isTied(obstacle) ? "Break the tie by high card" : "Seed the playoffs"}
        </button>
        ${week.bracket && html`<button type="button" class="button" onClick=${onDone}>Keep the bracket</button>`}
      </div>
    </section>`;
}
