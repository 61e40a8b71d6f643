import { h, html } from "../client/html.js";
import { path } from "../client/router.js";
import { AbsentLeague } from "../kit/absent-league.js";
import { PlayingCard } from "../kit/playing-card.js";
import { Wordmark } from "../kit/wordmark.js";
import { drawsCards, isSingleNight, rotates } from "../league/format.js";
import { useEffect } from "../vendor/hooks.js";
import { BarList } from "./bar-list.js";
import { RuleSheet } from "./rule-sheet.js";
import { Scorecards } from "./scorecards.js";
import { SeatingSheet } from "./seating-sheet.js";
import { TeamPasses } from "./team-passes.js";
import { Tents } from "./tents.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

/**
 * @typedef {{at: string, piece: (props: {live: Live, league: League}) => any, card: string, title: string, about: string}} Piece
 * @param {League} league @returns {Piece[]}
 */
function piecesFor({ rules }) {
  const passes = rotates(rules)
    ? { title: "Room passes", about: "One pass for everyone, to cut out and leave about. Six to a sheet." }
    : { title: "Team passes", about: "Each team’s pass, to cut out and keep. Six to a sheet." };
  const seating = {
    at: "seating",
    piece: SeatingSheet,
    card: "9S",
    title: "Seating",
    about: "Everyone by name, with their table.",
  };
  const winners = isSingleNight(rules)
    ? "Who won, and what they get."
    : "Who won each week, and what they get.";
  return [
    { at: "passes", piece: TeamPasses, card: "JH", ...passes },
    {
      at: "tents",
      piece: Tents,
      card: "AS",
      title: "Table tents",
      about: "One a table, with the room pass. Fold on the dashed lines.",
    },
    ...(drawsCards(rules) ? [] : [seating]),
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
      about: "For a table with no phone, to cut apart.",
    },
    { at: "bar", piece: BarList, card: "QH", title: "Winners for the bar", about: winners },
  ];
}

/** @param {{live: Live}} props */
export function PrintKit({ live }) {
  const league = live.missing.value ? null : live.league.value;
  const pieces = league ? piecesFor(league) : [];
  const chosen = pieces.find(({ at }) => at === path.value.split("/")[3]);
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
        ${pieces.map((piece) => html`<a href="${home}/${piece.at}" aria-current=${piece === chosen ? "page" : undefined}>${piece.title}</a>`)}
      </nav>
    </div></header>
    <main class="page stack">
      ${chosen ? [instructions(chosen.about), h(chosen.piece, { live, league })] : contents(league)}
    </main>`;
}

/** @param {string} about */
const instructions = (about) => html`<div class="row spread screen-only">
  <p>${about} <span class="muted">Fits Letter and A4.</span></p>
  <button type="button" class="button primary" onClick=${() => print()}>Print</button>
</div>`;

/** @param {League} league */
const contents = (league) => html`<div class="columns pieces">
  ${piecesFor(league).map(
    ({ at, card, title, about }) => html`<a class="card" href="/print/${league.slug}/${at}">
      <span aria-hidden="true">${h(PlayingCard, { card })}</span>
      <span class="grow"><b class="display">${title}</b><br /><span class="muted">${about}</span></span>
    </a>`,
  )}
</div>`;
