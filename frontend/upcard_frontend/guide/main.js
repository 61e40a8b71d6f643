import { mine, myLeague } from "../app/my-league.js";
import { startApp } from "../app/register.js";
import { h, html, render } from "../client/html.js";
import { follow } from "../client/live.js";
import { interceptLinks, path } from "../client/router.js";
import { Wordmark } from "../kit/wordmark.js";
import { USUAL_RULES } from "../league/usual-rules.js";
import { useEffect } from "../vendor/hooks.js";
import { CardOrder } from "./card-order.js";
import { HowToPlay } from "./how-to-play.js";
import { Referee } from "./referee.js";

const REFEREE = "/guide/referee";

/** @type {{at: string, title: string, Page: typeof HowToPlay}[]} */
const TABS = [
  { at: "/guide", title: "How to play", Page: HowToPlay },
  { at: "/guide/cards", title: "Card order", Page: CardOrder },
  { at: REFEREE, title: "Referee", Page: Referee },
];

// A league's public pages name it, so that someone with no pass, or another league's, reads the right house rules.
const visited = new URLSearchParams(location.search).get("league")?.match(/^[\w-]+$/)?.[0];
const query = visited ? `?league=${visited}` : "";

function wayBack() {
  if (visited) return html`<a href="/l/${visited}">Back to the scores</a>`;
  return mine && html`<a href="/table">Back to my table</a>`;
}

function Guide() {
  const tab = TABS.find(({ at }) => at === path.value) ?? TABS[0];
  const league = visited ? follow(visited).league.value : myLeague();
  useEffect(() => {
    document.title = `${tab.title} · Upcard`;
  }, [tab]);

  return html`<header class="masthead baize">
      <div class="page narrow">
        <div class="row spread">${h(Wordmark, {})}${wayBack()}</div>
        <nav class="tabs" aria-label="Guide">
          ${TABS.map(({ at, title }) => html`<a href=${at + query} aria-current=${at === tab.at ? "page" : undefined}>${title}</a>`)}
        </nav>
      </div>
    </header>
    <main class="page narrow stack">
      ${h(tab.Page, { rules: league?.rules ?? USUAL_RULES, leagueName: league?.name })}
    </main>`;
}

interceptLinks("/guide");
render(h(Guide, {}), /** @type {HTMLElement} */ (document.getElementById("app")));
startApp({ busy: () => path.value === REFEREE });
