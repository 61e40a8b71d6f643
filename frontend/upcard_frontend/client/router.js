import { signal } from "../vendor/signals.js";

/** The address's path, with no trailing slash. */
export const path = signal(currentPath());

function currentPath() {
  return location.pathname.replace(/(.)\/$/, "$1");
}

addEventListener("popstate", () => {
  path.value = currentPath();
});

/** Goes to another screen of this page. @param {string} to @param {{replace?: boolean}} [options] */
export function navigate(to, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = currentPath();
  if (!replace) scrollTo(0, 0);
}

/** Follows links at or under `root`, such as "/organizer", without loading the page again. @param {string} root */
export function interceptLinks(root) {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download")) return;
    if (event.defaultPrevented || event.button || event.metaKey || event.ctrlKey || event.shiftKey) return;
    if (link.origin !== location.origin || !`${link.pathname}/`.startsWith(`${root}/`)) return;
    if (link.hash && link.pathname === location.pathname) return;
    event.preventDefault();
    navigate(link.pathname + link.search + link.hash);
  });
}

/**
 * `match("/l/:slug", "/l/demo")` is `{slug: "demo"}`; null if the path does not fit.
 * @param {string} pattern @param {string} address @returns {Record<string, string> | null}
 */
export function match(pattern, address) {
  const wanted = pattern.split("/");
  const parts = address.split("/");
  if (wanted.length !== parts.length) return null;
  /** @type {Record<string, string>} */
  const params = {};
  for (const [place, part] of wanted.entries()) {
    if (part.startsWith(":")) params[part.slice(1)] = parts[place];
    else if (part !== parts[place]) return null;
  }
  return params;
}
