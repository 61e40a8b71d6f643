import { mine, myLeague } from "../app/my-league.js";
import { startApp } from "../app/register.js";
import { h, html, render } from "../client/html.js";
import { Fan } from "../kit/fan.js";
import { Suit } from "../kit/suit.js";

/** @typedef {{href: string, title: string, hint: string, suit: string}} Door */

/** @type {Door[]} */
const FOR_EVERYONE = [
  { href: "/quick", title: "Quick game", hint: "Score one game, with no league", suit: "C" },
  { href: "/guide", title: "How to play", hint: "The rules and the card order", suit: "D" },
  { href: "/guide/referee", title: "Referee", hint: "Who takes it? Was it a renege?", suit: "S" },
];

/** @param {Door} props */
function DoorLink({ href, title, hint, suit }) {
  return html`<li>
    <a class="door" href=${href}>
      ${h(Suit, { suit })}
      <span class="grow"><strong>${title}</strong> <small class="muted">${hint}</small></span>
    </a>
  </li>`;
}

function Welcome() {
  if (!mine) {
    return html`<p class="muted">The scorekeeper for a pub euchre league.</p>
      <a class="button primary big wide" href="/table">Type your code</a>
      <p class="muted small">Or point your camera at a team pass or room pass.</p>`;
  }
  const league = myLeague();
  const team = league?.teams.find(({ id }) => id === mine?.team);
  return html`<p class="muted">${[team?.name, league?.name].filter(Boolean).join(" · ") || "Welcome back."}</p>
    <a class="button primary big wide" href="/table">Go to my table</a>`;
}

function Home() {
  const leaguePages = mine
    ? [{ href: `/l/${mine.slug}`, title: "My league", hint: "Tonight, and the standings", suit: "H" }]
    : [];
  return html`<header class="baize welcome">
      <div class="page narrow stack centered">
        ${h(Fan, {})}
        <h1>Upcard</h1>
        ${h(Welcome, {})}
      </div>
    </header>
    <main class="page narrow stack">
      <ul class="card doors">${[...leaguePages, ...FOR_EVERYONE].map((door) => h(DoorLink, door))}</ul>
      <p class="centered"><span class="muted">Running a league?</span> <a class="button quiet" href="/organizer">Organizer</a></p>
    </main>`;
}

render(h(Home, {}), /** @type {HTMLElement} */ (document.getElementById("app")));
startApp();
