import { startApp } from "../app/register.js";
import { h, html, render } from "../client/html.js";
import { follow } from "../client/live.js";
import { interceptLinks, match, path } from "../client/router.js";
import { Empty, Failed, Loading } from "../kit/states.js";
import { useEffect } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";
import { Frame } from "./frame.js";
import { LeagueList } from "./league-list.js";
import { LoadedScreen } from "./loaded-screen.js";
import { sendWhileSignedIn } from "./offline/outbox.js";
import { INSTALL_SCREENS, LEAGUE_SCREENS } from "./screens.js";
import { refreshSession, session } from "./session.js";
import { OnToPasses } from "./setup/on-to-passes.js";

/** @import { Screen } from "./screens.js" */

/** @type {Screen} */
const GATE = { path: "gate", title: "Sign in", load: () => import("./access/gate.js") };

const sessionProblem = signal(/** @type {unknown} */ (null));

function askWhoIsHere() {
  sessionProblem.value = null;
  refreshSession().catch((error) => {
    sessionProblem.value = error;
  });
}

/** @param {string} title */
const nothingHere = (title) =>
  h(Empty, { title }, html`<a class="button" href="/organizer">See your leagues</a>`);

/** @param {Screen[]} screens @param {string} address */
function find(screens, address) {
  for (const screen of screens) {
    const params = match(screen.path, address);
    if (params) return { screen, params };
  }
  return null;
}

/** @param {{slug: string, address: string}} props */
function League({ slug, address }) {
  const live = follow(slug);
  useEffect(() => live.stop, [live]);
  const league = live.missing.value ? null : live.league.value;
  const found = find(LEAGUE_SCREENS, address);

  function content() {
    if (live.missing.value) return nothingHere("There is no such league");
    if (!found) return nothingHere("There is no such page");
    if (!league && !live.unreachable.value) return h(Loading, {});
    if (!league) {
      const error = "Upcard can’t be reached, and this league has not been opened on this device before.";
      return h(Failed, { error, onRetry: live.refresh });
    }
    const { screen, params } = found;
    return [
      h(LoadedScreen, { key: address, screen, within: league.name, given: { slug, live, params } }),
      address === "teams" && h(OnToPasses, { league }),
    ];
  }

  return h(Frame, { league, address }, content());
}

/** A co-organizer's session may predate a new season, so the server is asked again. */
function NotYours() {
  useEffect(askWhoIsHere, []);
  return h(Frame, {}, nothingHere("You are not an organizer of this league"));
}

function Organizer() {
  const who = session.value;
  const [, , slug, ...rest] = path.value.split("/");
  const address = rest.join("/");

  if (!who) {
    const error = sessionProblem.value;
    return h(Frame, {}, error ? h(Failed, { error, onRetry: askWhoIsHere }) : h(Loading, {}));
  }
  if (!who.signed_in || (slug === "-" && rest[0] === GATE.path)) {
    const given = { session: who, onSignedIn: refreshSession };
    return h(Frame, {}, h(LoadedScreen, { key: GATE.path, screen: GATE, given }));
  }
  if (!slug) return h(Frame, {}, h(LeagueList, {}));
  if (slug !== "-" && who.leagues?.includes(slug) === false) return h(NotYours, { key: slug });
  if (slug !== "-") return h(League, { key: slug, slug, address });

  const found = find(INSTALL_SCREENS, address);
  if (!found) return h(Frame, {}, nothingHere("There is no such page"));
  return h(
    Frame,
    {},
    h(LoadedScreen, { key: address, screen: found.screen, given: { params: found.params } }),
  );
}

interceptLinks("/organizer");
askWhoIsHere();
sendWhileSignedIn();
render(h(Organizer, {}), /** @type {HTMLElement} */ (document.getElementById("app")));
startApp({ busy: () => document.querySelector("dialog[open], form:focus-within, [role=timer]") !== null });
