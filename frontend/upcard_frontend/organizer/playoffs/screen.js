import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useSeason } from "../../client/reading.js";
import { Bracket } from "../../kit/bracket.js";
import { Notice } from "../../kit/notice.js";
import { Failed, Loading } from "../../kit/states.js";
import { playoffTitle, seasonTitle } from "../../league/prizes.js";
import { dayName } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { CardsDrawn, HighCard } from "../night/high-card.js";
import { leagueOf } from "../reading.js";
import { Winner } from "../winner.js";
import { Seeding } from "./seeding.js";

/** @import { League, Playoffs, Standings } from "../../client/shapes.js" */

/** Two titles, one of which has the prize. @param {League} league @param {Standings} season @param {Playoffs | null} bracket */
function titles(league, season, bracket) {
  const held = [season.finished && seasonTitle(league, season), playoffTitle(league, bracket)];
  return (
    held.some(Boolean) &&
    html`<div class="columns">${held.map((won) => won && h(Winner, { league, won }))}</div>`
  );
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function PlayoffsScreen({ slug, live }) {
  const league = leagueOf(live);
  const { answer: season, error } = useSeason(league);
  const [reseeding, setReseeding] = useState(false);
  const [mustDraw, setMustDraw] = useState(false);
  const listed = league.weeks.find((week) => week.playoff);
  const week = listed && live.weekNumbered(listed.number).value;
  const bracket = week?.bracket ?? null;

  const isAhead = listed?.status === "open" && season?.finished === false && !bracket;

  function highCard() {
    const tied = season && (season.finished || mustDraw) ? season.level : [];
    const draws = season?.card_draws.filter((draw) => !draw.void) ?? [];
    if (!tied.length && !draws.length) return null;
    // One group at a time, since a draw can part the teams of another.
    const [teams] = [...tied].sort((x, y) => y.length - x.length);
    return html`<section class="card stack" aria-label="High card">
      <h2>${teams ? "Tied for the prize or a seed" : "Cards drawn"}</h2>
      ${h(CardsDrawn, { live, path: leaguePath(slug), draws })}
      ${teams && h(HighCard, { live, path: leaguePath(slug), teams, draws })}
    </section>`;
  }

  function playoffs() {
    if (!listed)
      return h(Notice, { title: "This league has no playoff night" }, "You can add one in Settings.");
    if (!season && !bracket && error) return h(Failed, { error });
    if (!week) return h(Loading, {});
    if (week.status === "cancelled") return h(Notice, { title: "The playoff night was canceled" });
    const maySeed = week.status === "open" && !bracket?.started;
    if (maySeed && (!bracket || reseeding)) {
      const onTied = () => setMustDraw(true);
      return h(Seeding, { live, league, week, onTied, onDone: () => setReseeding(false) });
    }
    return (
      bracket &&
      html`<section class="card stack">
        <h2>The bracket</h2>
        ${!bracket.champion && bracket.warnings.map((warning) => h(Notice, { tone: "warn" }, warning))}
        ${h(Bracket, { playoffs: bracket, teams: league.teams })}
        <div class="row">
          <a class="button primary" href=${leagueLink(slug, `week/${week.number}`)}>Go to playoff night</a>
          ${maySeed && html`<button type="button" class="button" onClick=${() => setReseeding(true)}>Seed in a latecomer</button>`}
        </div>
        <p class="muted small">${maySeed ? "The seeds can change until the first hand is entered." : "Play has begun, so the seeds stand."}</p>
      </section>`
    );
  }

  return html`<h1>Playoffs</h1>${isAhead && html`<p class="muted">Playoff night is ${dayName(listed.date)}. Seed it then: for now, this shows how the bracket stands.</p>`}
    ${season && titles(league, season, bracket)}${highCard()}${playoffs()}`;
}
