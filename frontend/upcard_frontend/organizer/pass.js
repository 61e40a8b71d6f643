import { h, html } from "../client/html.js";
import { Qr } from "../kit/qr.js";

/** A pass big enough to scan, which can be sent too. @param {{pass: import("../client/shapes.js").Pass}} props */
export function ShownPass({ pass }) {
  const text = `Your pass for keeping score: ${pass.url}`;
  // Plain http has no share sheet, but any phone can text.
  const share = () => navigator.share({ text }).catch(() => {});
  return html`<div class="to-scan">${h(Qr, { src: pass.qr, label: "QR code of the pass", code: pass.code })}</div>
    <p class="centered muted">Scan it, or type the code at <strong>${new URL(pass.url).host}/table</strong></p>
    <div class="row">
      ${
        "share" in navigator
          ? html`<button type="button" class="button grow" onClick=${share}>Send it</button>`
          : html`<a class="button grow" href="sms:?&body=${encodeURIComponent(text)}">Text it</a>
              <a class="button grow" href="mailto:?body=${encodeURIComponent(text)}">Email it</a>`
      }
    </div>`;
}
