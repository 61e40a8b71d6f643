import { html } from "../client/html.js";
import { recall, remember } from "../client/remembered.js";
import { setOffer } from "./offer.js";

const ASK_AGAIN_AFTER_MS = 30 * 24 * 60 * 60_000;
const TITLE = "Keep Upcard on your home screen";

const declinedLately = () => Date.now() - (recall("install-declined") ?? 0) < ASK_AGAIN_AFTER_MS;
const onDecline = () => remember("install-declined", Date.now());

addEventListener("appinstalled", () => setOffer("install", undefined));

/** @param {Event & {prompt?: () => Promise<{outcome: string}>}} event the browser's @param {() => boolean} busy */
export function offerInstall(event, busy) {
  if (declinedLately()) return;
  const take = async () => {
    setOffer("install", undefined);
    if ((await event.prompt?.())?.outcome === "dismissed") onDecline();
  };
  const message = "It opens in one tap, even with no signal.";
  setOffer("install", { title: TITLE, message, accept: { label: "Install", take }, onDecline, busy });
}

/** A Home Screen app has storage of its own, so it knows nothing that Safari was told. @param {() => boolean} busy */
export function explainIphoneInstall(busy) {
  if (declinedLately()) return;
  const message = html`Tap <b>Share</b>${" "}
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 15V3M8 7l4-4 4 4M8 10H5v11h14V10h-3" /></svg>, then${" "}
    <b>Add to Home Screen</b>. Open it and type the code from your team’s card once. Scores already saved here are
    sent from Safari.`;
  setOffer("install", { title: TITLE, message, onDecline, busy });
}
