import { tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { match, path } from "../client/router.js";
import { AbsentLeague } from "../kit/absent-league.js";
import { CalendarLink } from "../kit/calendar-link.js";
import { Notice } from "../kit/notice.js";
import { Wordmark } from "../kit/wordmark.js";
import { entrantWords, isSingleNight } from "../league/format.js";
import { ago } from "../league/times.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { NoSuchPage } from "./no-such-page.js";
import { PlayoffsPage } from "./playoffs.js";
import { SeasonPage } from "./season.js";
import { StatisticsPage } from "./statistics.js";
import { TeamPage } from "./team.js";
import { TeamsPage } from "./teams.js";
import { WeekPage } from "./week.js";
import { WinnersPage } from "./winners.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */
/** @import { PageProps } from "./shapes.js" */

/** @param {League} league @returns {{at: string, page: (props: PageProps) => any, tab?: string | false, under?: string}[]} */
function pagesOf({ rules }) {
  const entrants = entrantWords(rules).Many;
  // A single night's own page has all that these two would say.
  const ofSeason = (/** @type {string} */ tab, /** @type {typeof WeekPage} */ page) =>
    isSingleNight(rules) ? { page: WeekPage } : { page, tab };
  return [
    { at: "", page: WeekPage, tab: "Tonight" },
    { at: "/weeks/:week", page: WeekPage },
    { at: "/season", ...ofSeason("Season", SeasonPage) },
    { at: "/teams", page: TeamsPage, tab: entrants },
    { at: "/teams/:team", page: TeamPage, under: entrants },
    { at: "/winners", ...ofSeason("Winners", WinnersPage) },
    { at: "/playoffs", page: PlayoffsPage, tab: rules.playoffs && "Playoffs" },
    { at: "/statistics", page: StatisticsPage, tab: "Stats" },
  ];
}

/** A league's public pages. @param {{live: Live}} props */
export function Site({ live }) {
  const league = live.missing.value ? null : live.league.value;
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const opened = useRef(path.value);
  const pages = league ? pagesOf(league) : [];
  const found = pages
    .map((page) => ({ ...page, params: match(`/l/:slug${page.at}`, path.value) }))
    .find(({ params }) => params);

  useEffect(() => {
    // A screen reader starts on the new page, as it would after a page load.
    if (opened.current !== path.value) main.current?.focus({ preventScroll: true });
    opened.current = path.value;
    if (league)
      document.title = `${found?.tab || main.current?.querySelector("h2")?.textContent || "League"} · ${league.name}`;
    const tab = document.querySelector(".tabs [aria-current]");
    if (tab instanceof HTMLElement) tab.parentElement?.scrollTo(tab.offsetLeft - tab.offsetWidth * 2, 0);
  }, [path.value, league?.name]);
  if (!league) return h(AbsentLeague, { live });

  const home = `/l/${league.slug}`;
  const tabs = pages.filter(({ tab }) => tab);
  return html`
    <header class="masthead baize"><div class="page">
      <div class="row spread">${h(Wordmark, {})}${live.connected.value && html`<span class="badge good">Live</span>`}</div>
      <h1>${league.name}</h1>
      <nav class="tabs" aria-label="League">
        ${tabs.map(({ at, tab }) => html`<a href=${home + at} aria-current=${at === found?.at ? "page" : tab === found?.under || undefined}>${tab}</a>`)}
      </nav>
    </div></header>
    <main class="page stack loose" ref=${main} tabindex="-1">
      ${live.unreachable.value && h(NotLive, { heardAt: live.heardAt.value })}
      ${found?.params ? h(found.page, { key: path.value, live, league, params: found.params }) : h(NoSuchPage, { league })}
    </main>
    ${footer(league)}`;
}

/** @param {{heardAt: number | null}} props */
function NotLive({ heardAt }) {
  const age = heardAt ? `Last updated ${ago(heardAt, tickingNow())}. ` : "";
  return h(
    Notice,
    { tone: "warn", title: "Not live" },
    `${age}This page catches up by itself when the connection is back.`,
  );
}

/** @param {League} league */
const footer = ({ slug, rules, previous, next }) => html`<footer class="page site-foot row small">
  ${!isSingleNight(rules) && h(CalendarLink, { slug })}
  <a href="/board/${slug}">TV board</a>
  <a href="/guide?league=${slug}">How to play</a>
  ${previous && html`<a href="/l/${previous}/season">${isSingleNight(rules) ? "Last time" : "Last season"}</a>`}
  ${next && html`<a href="/l/${next}">${isSingleNight(rules) ? "Next time" : "Next season"}</a>`}
</footer>`;
