import { html, render } from "../client/html.js";

/**
 * @typedef {object} Offer
 * @property {string} message short, since it covers the foot of the page
 * @property {string} label of the button that takes it
 * @property {() => void} take
 * @property {() => void} onDecline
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
    offer.onDecline();
  };
  // A game may have begun since this was drawn.
  const take = () => (offer.busy() ? draw() : offer.take());
  render(
    html`<aside class="offer card" aria-label=${offer.message}>
      <p>${offer.message}</p>
      <button type="button" class="button quiet" onClick=${decline}>Later</button>
      <button type="button" class="button primary" onClick=${take}>${offer.label}</button>
    </aside>`,
    place,
  );
}
