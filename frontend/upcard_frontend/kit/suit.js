import { html } from "../client/html.js";

/** @type {Record<string, {name: string, red: boolean, path: string}>} */
export const SUITS = {
  S: {
    name: "spades",
    red: false,
    path: "M12 1C9 6 2 9.5 2 14.5c0 4.5 5.7 6 8.9 2.5-.2 2.5-1.1 4.5-2.9 6h8c-1.8-1.5-2.7-3.5-2.9-6 3.2 3.5 8.9 2 8.9-2.5C22 9.5 15 6 12 1Z",
  },
  H: {
    name: "hearts",
    red: true,
    path: "M12 22.5C9 17 1.5 13.5 1.5 7.8 1.5 1.5 10 .3 12 6.5 14 .3 22.5 1.5 22.5 7.8c0 5.7-7.5 9.2-10.5 14.7Z",
  },
  C: {
    name: "clubs",
    red: false,
    path: "M8.4 9.6a5 5 0 1 1 7.2 0 5 5 0 1 1-2.6 7.2c.2 2.7 1.2 4.7 3 6.2H8c1.8-1.5 2.8-3.5 3-6.2a5 5 0 1 1-2.6-7.2Z",
  },
  D: { name: "diamonds", red: true, path: "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12q5-5 9-11.5Z" },
};

/**
 * A suit's pip, one em square. It is decoration unless `spoken`.
 * @param {{suit: string, spoken?: boolean}} props `suit` is S, H, C or D
 */
export function Suit({ suit, spoken = false }) {
  const pip = SUITS[suit];
  if (!pip) return null;
  const reading = spoken ? { role: "img", "aria-label": pip.name } : { "aria-hidden": "true" };
  return html`<svg class=${pip.red ? "suit red" : "suit"} viewBox="0 0 24 24" ...${reading}><path d=${pip.path} /></svg>`;
}
