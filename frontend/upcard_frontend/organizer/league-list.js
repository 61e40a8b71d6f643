import { h, html } from "../client/html.js";
import { useReading } from "../client/reading.js";
import { awaiting, Empty } from "../kit/states.js";
import { useEffect } from "../vendor/hooks.js";
import { leagueLink } from "./links.js";
import { installTiles } from "./menu.js";
import { session } from "./session.js";
import { Tiles } from "./tiles.js";

/** @import { ListedLeague } from "../client/shapes.js" */

/** @param {ListedLeague} league */
const tile = ({ slug, name, first_night }) => ({
  href: leagueLink(slug),
  title: name,
  about: `From ${new Date(first_night).toLocaleDateString(undefined, { dateStyle: "long", timeZone: "UTC" })}`,
});

export function LeagueList() {
  const { answer, error, retry } = useReading("/api/v1/leagues", { keepAs: "leagues" });
  useEffect(() => {
    document.title = "Your leagues · Upcard";
  }, []);
  const owner = session.value?.owner;
  const setUp = owner && html`<a class="button primary" href="/organizer/-/new">Set up a league</a>`;

  /** @type {ListedLeague[] | undefined} */
  const leagues = answer?.leagues;
  function list() {
    if (!leagues) return awaiting(error, retry);
    if (leagues.length) return h(Tiles, { tiles: leagues.map(tile) });
    const message = owner
      ? "It takes about a minute: a name, a date and six questions."
      : "Ask the owner for an invitation.";
    return h(Empty, { title: "No leagues yet", message }, setUp);
  }

  return html`<div class="row spread"><h1>Your leagues</h1>${Boolean(leagues?.length) && setUp}</div>
    ${list()}
    <h2>You and Upcard</h2>
    ${h(Tiles, { tiles: installTiles() })}`;
}
