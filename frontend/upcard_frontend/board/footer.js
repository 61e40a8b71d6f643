import { html } from "../client/html.js";
import { timeOfDay } from "../league/times.js";
import { hornIsOn, toggleHorn } from "./horn.js";
import { held } from "./paging.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

/** @param {Live} live @param {League} league */
function connection({ connected, heardAt }, league) {
  if (connected.value) return "Live";
  const since = heardAt.value ? `: scores as of ${timeOfDay(heardAt.value, league.timezone)}` : "";
  return `Not live${since}. Reconnecting…`;
}

function toggleHold() {
  held.value = !held.value;
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** Whether the board is live, where to follow it, and its few controls. @param {{live: Live, league: League}} props */
export function Footer({ live, league }) {
  return html`<footer class="board-foot">
    <p class="board-connection" role="status">${connection(live, league)}</p>
    <a class="grow truncate" href="/l/${league.slug}">${location.host}/l/${league.slug}</a>
    <button type="button" class="button small ${hornIsOn() ? "quiet" : ""}" onClick=${toggleHorn}>
      ${hornIsOn() ? "Mute the horn" : "Turn on the horn"}
    </button>
    <button type="button" class="button small quiet" aria-pressed=${held.value} onClick=${toggleHold}>Hold pages</button>
    ${document.fullscreenEnabled && html`<button type="button" class="button small quiet" onClick=${toggleFullScreen}>Full screen</button>`}
  </footer>`;
}
