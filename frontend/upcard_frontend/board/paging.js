import { html } from "../client/html.js";
import { evenly } from "../league/evenly.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";

const TURN_EVERY = 10_000;

/** Someone has stopped the pages from turning. */
export const held = signal(false);

/**
 * Pages that turn by themselves.
 * @template T
 * @param {T[]} items @param {number} most to a page
 * @returns {{shown: T[], size: number, page: number, marker: unknown}} `size` is the fullest page's
 */
export function usePages(items, most) {
  const all = items.length ? evenly(items, most) : [[]];
  const pages = all.length;
  const [turns, setTurns] = useState(0);

  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => held.peek() || setTurns((turn) => turn + 1), TURN_EVERY);
    return () => clearInterval(timer);
  }, [pages]);

  const page = turns % pages;
  const marker = pages > 1 && html`<span class="board-page">Page ${page + 1} of ${pages}</span>`;
  return { shown: all[page], size: all[0].length, page, marker };
}

/** A titled part of the board. @param {string} kind @param {string} title @param {unknown} marker @param {unknown} body */
export const panel = (kind, title, marker, body) =>
  html`<section class="board-panel ${kind}">
    <div class="row spread"><h2 class="eyebrow">${title}</h2>${marker}</div>
    ${body}
  </section>`;
