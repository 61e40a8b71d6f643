import { html } from "../../client/html.js";
import { confirmTonight } from "../questions.js";
import { useWriting } from "../writing.js";

/** @typedef {ReturnType<typeof useControls>} Controls */

/** The buttons that run a night: one write at a time, and only on the night itself. @param {import("./night.js").Night} night */
export function useControls(night) {
  const { write, busy, problem } = useWriting(night.live);

  /** @param {string} label @param {() => unknown} act @param {string} [look] */
  function button(label, act, look = "small") {
    // The second half of a double tap would land on the following step.
    const onClick = async (/** @type {MouseEvent} */ event) =>
      !busy && event.detail < 2 && (await confirmTonight(night)) && act();
    // Not `disabled`, which would take the keyboard's focus away between steps.
    return html`<button type="button" class="button ${look}" aria-disabled=${busy} onClick=${onClick}>${label}</button>`;
  }

  return { button, write, problem };
}
