import { Refusal, weekPath } from "../../client/api.js";
import { serverNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { recall, remember } from "../../client/remembered.js";
import { navigate } from "../../client/router.js";
import { confirm } from "../../kit/confirm.js";
import { Empty } from "../../kit/states.js";
import { toast } from "../../kit/toast.js";
import { versus } from "../../league/sides.js";
import { byName } from "../../league/teams.js";
import { dayName } from "../../league/times.js";
import { leagueDate, nightName } from "../../league/tonight.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { confirmScores } from "../questions.js";
import { leagueOf, useResource } from "../reading.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";
import { RoundColumn } from "./paper-round.js";
import { bodyOf, faultIn, resumed, sheetOf, unseated, wasPlayed } from "./paper-sheet.js";

/** @import { Live } from "../../client/live.js" */
/** @import { League, Team, Week } from "../../client/shapes.js" */
/** @import { PaperRound } from "./paper-sheet.js" */

const AND = new Intl.ListFormat("en");

/** A team left off by mistake must not take its losses unnoticed. @param {PaperRound[]} sheet @param {Team[]} teams */
function absences(sheet, teams) {
  const played = sheet.flatMap((round, place) =>
    wasPlayed(round) ? [{ number: place + 1, out: unseated(round, teams) }] : [],
  );
  return teams.flatMap((team) => {
    const missed = played.filter(({ out }) => out.includes(team)).map(({ number }) => String(number));
    if (!missed.length) return [];
    const rounds = `${missed.length > 1 ? "games" : "game"} ${AND.format(missed)}`;
    return `${team.name} missed ${missed.length === played.length ? "the night" : rounds}: a loss for each game.`;
  });
}

/** @param {League} league @param {ReturnType<typeof bodyOf>} body */
const scoresIn = (league, { rounds }) =>
  rounds.flatMap(({ games }, before) =>
    games.map(({ a, b, partner_a, partner_b, points_a, points_b }) => ({
      score: { a: points_a, b: points_b },
      where: `Game ${before + 1}, ${versus(league, { teams: { a, b }, partners: partner_a && partner_b ? { a: partner_a, b: partner_b } : null })}`,
    })),
  );

/** Enter goes to the next box, as in a spreadsheet. @param {KeyboardEvent & {currentTarget: HTMLFormElement}} event */
function onward(event) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const boxes = /** @type {HTMLElement[]} */ ([...event.currentTarget.elements]);
  boxes[boxes.indexOf(event.target) + 1]?.focus();
}

/** @param {{live: Live, week: Week}} props */
function Grid({ live, week }) {
  const league = leagueOf(live);
  const path = `${weekPath(league.slug, week.number)}/paper`;
  const draft = `paper.${league.slug}.${week.number}`;
  const [sheet, setSheet] = useState(() => resumed(recall(draft) ?? sheetOf(week)));
  const [checked, setChecked] = useState(false);
  const { write, busy, problem } = useWriting(live);
  const seated = week.standings.map((row) => row.team);
  const teams = byName(league.teams).filter(({ id }) => week.members.includes(id) || seated.includes(id));

  /** @param {number} place @param {PaperRound} round */
  function change(place, round) {
    const changed = sheet.map((each, at) => (at === place ? round : each));
    remember(draft, changed);
    setSheet(changed);
  }

  function startAgain() {
    remember(draft, null);
    setSheet(sheetOf(week));
  }

  async function save() {
    const body = bodyOf(sheet, week.rules);
    if (!(await confirmScores(scoresIn(league, body), week.rules))) return false;
    const isAhead = week.date > leagueDate(league.timezone, serverNow());
    const early = isAhead ? [`${nightName(league, week)} is not until ${dayName(week.date)}.`] : [];
    const asking = {
      title: `Close ${nightName(league, week).toLowerCase()}?`,
      saying: [...early, ...absences(sheet, teams)],
      action: "Save and close",
      timeout: 60_000,
    };
    try {
      if (!(await sendPreviewed("PUT", path, body, asking))) return false;
    } catch (error) {
      // The scores are saved, and the night's own screen draws the cards.
      if (!(error instanceof Refusal && error.code === "level")) throw error;
      toast("Saved. First place is tied: close the night to settle it by high card.");
    }
    remember(draft, null);
    navigate(leagueLink(league.slug, `week/${week.number}`));
    return true;
  }

  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    setChecked(true);
    write(async () => {
      for (const [index, { games }] of sheet.entries()) {
        const faults = games.map((game) => faultIn(game, week.rules));
        const place = faults.findIndex(Boolean);
        if (place >= 0) throw new Error(`Game ${index + 1}, table ${place + 1}: ${faults[place]}`);
      }
      return save();
    });
  }

  return html`<form class="stack" onSubmit=${submit} onKeyDown=${onward}>
    <p class="muted">${dayName(week.date)}. Type a name’s first letters to pick it. What you type stays on this device until you save.</p>
    <fieldset class="paper-grid" disabled=${busy}>
      ${sheet.map((round, place) => h(RoundColumn, { number: place + 1, round, teams, rules: week.rules, checked, onChange: (changed) => change(place, changed) }))}
    </fieldset>
    ${problem}
    <button class="button primary big" disabled=${busy}>Check and close the ${league.weeks.length > 1 ? "week" : "night"}</button>
    <button
      type="button" class="button quiet" disabled=${busy}
      onClick=${async () => (await confirm({ title: "Throw away what you typed?", action: "Start again", danger: true })) && startAgain()}
    >Start again</button>
  </form>`;
}

/** @param {Live} live @param {Week} week */
function gridFor(live, week) {
  const { slug, teams } = leagueOf(live);
  const night = html`<a class="button" href=${leagueLink(slug, `week/${week.number}`)}>Go to the night</a>`;
  if (week.playoff)
    return h(
      Empty,
      { title: "Playoff games come from the bracket", message: "Type each score on the night’s screen." },
      night,
    );
  if (week.status !== "open")
    return h(Empty, { title: `This night is ${week.status === "closed" ? "closed" : "canceled"}` }, night);
  if (teams.length < 2)
    return h(
      Empty,
      { title: "Add the teams first" },
      html`<a class="button" href=${leagueLink(slug, "teams")}>Teams</a>`,
    );
  return h(Grid, { key: week.number, live, week });
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Paper({ live, params }) {
  const { answer: week, meanwhile } = useResource(live, `weeks/${params.week}`);
  return html`<h1>${nightName(leagueOf(live), { number: Number(params.week), playoff: false })} from paper</h1>${week?.number === Number(params.week) ? gridFor(live, week) : meanwhile}`;
}
