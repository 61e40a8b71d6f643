import { h, html } from "../client/html.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";

// Percentages of the usual size. Below the last, a name could not be read from across the room.
const SIZES = [100, 94, 88, 82, 76, 70, 65, 60, 55, 50];

/** Sets the words as large as their box holds, and breaks a word only if no size keeps it whole. @param {HTMLElement} box */
function fit(box) {
  const words = /** @type {HTMLElement} */ (box.firstElementChild);
  Object.assign(words.style, { overflow: "", webkitLineClamp: "" });
  for (const wrap of ["normal", "anywhere"]) {
    for (const size of SIZES) {
      Object.assign(words.style, { overflowWrap: wrap, fontSize: `${size}%` });
      if (words.offsetHeight <= box.clientHeight && words.scrollWidth <= words.clientWidth) return;
    }
  }
  const line = Number.parseFloat(getComputedStyle(words).lineHeight);
  Object.assign(words.style, { overflow: "hidden", webkitLineClamp: Math.floor(box.clientHeight / line) });
}

/** @param {{name: string}} props */
function Fitted({ name }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    fit(element);
    const resizing = new ResizeObserver(() => fit(element));
    resizing.observe(element);
    return () => resizing.disconnect();
  }, [name]);
  return html`<span class="board-name" ref=${box}><span>${name}</span></span>`;
}

/** A name in a box `--room` high. It is measured, since a TV's fonts may be a fifth wider than a laptop's. @param {string} name */
export const fitted = (name) => h(Fitted, { name });
