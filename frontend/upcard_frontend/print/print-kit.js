import { h, html } from "../client/html.js";
import { path } from "../client/router.js";
import { AbsentLeague } from "../kit/absent-league.js";
import { PlayingCard } from "../kit/playing-card.js";
import { Wordmark } from "../kit/wordmark.js";
import { useEffect } from "../vendor/hooks.js";
import { BarList } from "./bar-list.js";
import { RuleSheet } from "./rule-sheet.js";
import { Scorecards } from "./scorecards.js";
import { TeamPasses } from "./team-passes.js";
import { Tents } from "./tents.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

const PIECES = [
  {
    at: "passes",
    piece: TeamPasses,
    card: "JH",
    title: "Team passes",
    about: "Each team’s pass, to cut out and keep. Six to a sheet.",
  },
  {
    at: "tents",
    piece: Tents,
    card: "AS",
    title: "Table tents",
    about: "One a table, with the room pass. Fold on the dashed lines.",
  },
  {
    at: "rules",
    piece: RuleSheet,
    card: "KD",
    title: "Rule sheet",
    about: "This league’s rules on one page.",
  },
  {
    at: "scorecards",
    piece: Scorecards,
    card: "10C",
    title: "Scorecards",
    about: "For a table with no phone. Four to a sheet.",
  },
  {
    at: "bar",
    piece: BarList,
    card: "QH",
    title: "Winners for the bar",
    about: "Who won each week, and what they get.",
  },
];

/** @param {{live: Live}} props */
export function PrintKit({ live }) {
  const league = live.missing.value ? null : live.league.value;
  const chosen = PIECES.find(({ at }) => at === path.value.split("/")[3]);
  const title = chosen?.title ?? "Print kit";
  useEffect(() => {
    // This is also the name that a browser gives the PDF.
    if (league) document.title = `${title} · ${league.name}`;
  }, [title, league?.name]);
  if (!league) return h(AbsentLeague, { live });

  const home = `/print/${league.slug}`;
  return html`
    <header class="masthead baize screen-only"><div class="page">
      <div class="row spread">${h(Wordmark, {})}<a href="/l/${league.slug}">${league.name}</a></div>
      <h1>${title}</h1>
      <nav class="tabs" aria-label="Print kit">
        <a href=${home} aria-current=${chosen ? undefined : "page"}>All</a>
        ${PIECES.map((piece) => html`<a href="${home}/${piece.at}" aria-current=${piece === chosen ? "page" : undefined}>${piece.title}</a>`)}
      </nav>
    </div></header>
    <main class="page stack">
      ${chosen ? [instructions(chosen.about), h(chosen.piece, { league })] : contents(league)}
    </main>`;
}

/** @param {string} about */
const instructions = (about) => html`<div class="row spread screen-only">
  <p>${about} <span class="muted">Fits Letter and A4.</span></p>
  <button type="button" class="button primary" onClick=${() => print()}>Print</button>
</div>`;

/** @param {League} league */
const contents = (league) => html`<div class="columns pieces">
  ${PIECES.map(
    ({ at, card, title, about }) => html`<a class="card" href="/print/${league.slug}/${at}">
      <span aria-hidden="true">${h(PlayingCard, { card })}</span>
      <span class="grow"><b class="display">${title}</b><br /><span class="muted">${about}</span></span>
    </a>`,
  )}
</div>`;
