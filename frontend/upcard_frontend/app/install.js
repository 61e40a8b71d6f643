import { h, html, render } from "../client/html.js";
import { recall, remember } from "../client/remembered.js";
import { Sheet } from "../kit/sheet.js";
import { setOffer } from "./offer.js";

const ASK_AGAIN_AFTER_MS = 30 * 24 * 60 * 60_000;

const stopAsking = () => remember("install-answered", Date.now());

/** @param {string} label @param {() => void} install @param {() => boolean} busy */
function offer(label, install, busy) {
  if (Date.now() - (recall("install-answered") ?? 0) < ASK_AGAIN_AFTER_MS) return;
  const take = () => {
    setOffer("install", undefined);
    stopAsking();
    install();
  };
  setOffer("install", {
    message: "Put Upcard on your home screen",
    label,
    take,
    onDecline: stopAsking,
    busy,
  });
}

addEventListener("appinstalled", () => setOffer("install", undefined));

/** @param {Event & {prompt?: () => unknown}} event the browser's @param {() => boolean} busy */
export const offerInstall = (event, busy) => offer("Install", () => event.prompt?.(), busy);

/** @param {() => boolean} busy */
export const offerIphoneInstall = (busy) => offer("How?", showIphoneSteps, busy);

/** A Home Screen app has storage of its own, so it knows nothing that Safari was told. */
function showIphoneSteps() {
  const place = document.body.appendChild(document.createElement("div"));
  const onClose = () => {
    render(null, place);
    place.remove();
  };
  const share = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 15V3M8 7l4-4 4 4M8 10H5v11h14V10h-3" /></svg>`;
  const steps = html`<ol class="install-steps stack tight">
      <li>Tap <b>Share</b> ${share} in Safari. It may be under <b>•••</b>.</li>
      <li>Choose <b>Add to Home Screen</b>.</li>
      <li>Open Upcard from there, and type the code on your team pass or the room pass.</li>
    </ol>
    <p class="muted small">Scores kept in Safari stay in Safari, so let it say “Sent” before you switch.</p>`;
  render(h(Sheet, { title: "Install Upcard", onClose }, steps), place);
}
