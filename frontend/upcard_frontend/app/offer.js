import { html, render } from "../client/html.js";

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {import("../client/html.js").Children} message
 * @property {{label: string, take: () => void}} [accept]
 * @property {() => void} [onDecline]
 * @property {() => boolean} busy
 */

const LOOK_EVERY_MS = 500;

const place = document.createElement("div");
place.className = "offer-place";
place.setAttribute("aria-live", "polite");
place.hidden = true;
document.body.append(place);

/** Those not yet answered. An update is shown before an invitation to install. @type {{update?: Offer, install?: Offer}} */
const open = {};
let watch = 0;

/**
 * Asks at the foot of the page, only while the page is not busy.
 * @param {"update" | "install"} kind @param {Offer | undefined} offer undefined withdraws it
 */
export function setOffer(kind, offer) {
  open[kind] = offer;
  clearInterval(watch);
  if (open.update ?? open.install) watch = setInterval(draw, LOOK_EVERY_MS);
  draw();
}

function draw() {
  const kind = open.update ? "update" : "install";
  const offer = open[kind];
  place.hidden = !offer || offer.busy();
  if (!offer || place.hidden) return render(null, place);

  const decline = () => {
    setOffer(kind, undefined);
    offer.onDecline?.();
  };
  // A game may have begun since this was drawn.
  const take = () => (offer.busy() ? draw() : offer.accept?.take());
  render(
    html`<aside class="offer card" aria-label=${offer.title}>
      <p><strong>${offer.title}</strong> <span class="muted small">${offer.message}</span></p>
      <div class="row">
        <button type="button" class="button quiet" onClick=${decline}>Not now</button>
        ${offer.accept && html`<button type="button" class="button primary" onClick=${take}>${offer.accept.label}</button>`}
      </div>
    </aside>`,
    place,
  );
}
