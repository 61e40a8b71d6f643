// The state of a write, as a screen shows it.

import { h } from "../client/html.js";
import { Notice } from "../kit/notice.js";
import { useRef, useState } from "../vendor/hooks.js";

/**
 * Runs one write at a time, so that a double tap sends one, and reads the league again after it.
 * `problem` is a notice of the last failure, to put beside the button.
 * @param {import("../client/live.js").Live} [live]
 */
export function useWriting(live) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {unknown} */ (null));

  /** @param {() => Promise<unknown>} work returns false if the person backed out @returns {Promise<boolean>} */
  async function write(work) {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setError(null);
    try {
      const done = (await work()) !== false;
      await live?.refresh();
      return done;
    } catch (failure) {
      setError(failure);
      // A refusal usually means that this screen was behind, and a lost answer may have been done anyway.
      live?.refresh();
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  const problem = error instanceof Error && h(Notice, { tone: "bad" }, error.message);
  return { write, busy, error, problem };
}
