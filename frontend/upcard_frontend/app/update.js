import { request } from "../client/api.js";
import { setOffer } from "./offer.js";

const ASK_AGAIN_AFTER_MS = 60 * 60_000;

let declinedAt = Number.NEGATIVE_INFINITY;
let accepted = false;

/**
 * Asks whether to move to the new release. Nothing reloads unless a person says so while the page is quiet.
 * @param {ServiceWorker | null} waiting the new release's worker, unless it is already in charge or there is none
 * @param {() => boolean} busy
 */
export function offerUpdate(waiting, busy) {
  if (accepted && !waiting && !busy()) return location.reload();
  accepted = false;
  if (performance.now() - declinedAt < ASK_AGAIN_AFTER_MS) return;

  /** @param {string} message */
  const ask = (message) =>
    setOffer("update", {
      message,
      label: "Update",
      take,
      onDecline: () => {
        declinedAt = performance.now();
      },
      busy,
    });

  async function take() {
    if (waiting?.state === "installed") {
      // Once it has taken over, register.js calls `offerUpdate` again, which reloads.
      accepted = true;
      waiting.postMessage("take-over");
    } else if (!(await canReload())) {
      ask("Updating needs a connection");
    } else if (!busy()) {
      location.reload();
    }
  }

  ask("A new version is ready. Your scores are kept.");
}

/** With no service worker, reloading while the server is down would leave the browser's error page. */
async function canReload() {
  if (navigator.serviceWorker?.controller) return true;
  return request("GET", "/release.json").then(Boolean, () => false);
}
