import { h, html } from "../client/html.js";
import { path } from "../client/router.js";
import { Wordmark } from "../kit/wordmark.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { Warnings } from "./access/warnings.js";
import { leagueLink } from "./links.js";
import { tabsFor } from "./menu.js";
import { session } from "./session.js";

/** @import { League } from "../client/shapes.js" */

let lastShown = path.peek();

/** The tab that an address lies under. @param {League} league @param {string} address */
function tabOf(league, address) {
  const [first] = address.split("/");
  if (first === "week") return "";
  return tabsFor(league.rules).some((tab) => tab.path === first) ? first : "more";
}

/** @param {League} league @param {string} address */
const tabs = (league, address) => html`<nav class="tabs" aria-label="League">
  ${tabsFor(league.rules).map(
    (tab) => html`<a
      href=${leagueLink(league.slug, tab.path)}
      aria-current=${tab.path === tabOf(league, address) ? "page" : undefined}
    >${tab.title}</a>`,
  )}
</nav>`;

/**
 * The masthead and menu around every screen.
 * @param {{league?: League | null, address?: string, children?: unknown}} props
 */
export function Frame({ league, address = "", children }) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const here = path.value;
  // As on a new page, the keyboard and a screen reader start from the top of the new screen.
  useEffect(() => {
    if (here !== lastShown) main.current?.focus({ preventScroll: true });
    lastShown = here;
  }, [here]);

  return html`<header class="masthead baize organizer-masthead">
      <div class="page">
        <div class="organizer-title">
          ${league ? html`<strong class="display truncate">${league.name}</strong>` : h(Wordmark, {})}
          ${session.value?.signed_in && here !== "/organizer" && html`<a href="/organizer">Leagues</a>`}
        </div>
        ${league && tabs(league, address)}
      </div>
    </header>
    <main class="page stack" tabindex="-1" ref=${main}>${h(Warnings, {})}${children}</main>`;
}
