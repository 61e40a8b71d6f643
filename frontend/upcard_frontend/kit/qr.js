import { html } from "../client/html.js";

/**
 * A QR code on white, whatever the scheme, with the code to type beneath it. Sized by `--qr`.
 * @param {{src: string, label: string, code?: string}} props `src` is a pass's `qr`, or a league's qr.svg
 */
export function Qr({ src, label, code }) {
  return html`<figure class="qr">
    <img src=${src} alt=${label} />
    ${code && html`<figcaption class="qr-code" translate=${false}>${code}</figcaption>`}
  </figure>`;
}
