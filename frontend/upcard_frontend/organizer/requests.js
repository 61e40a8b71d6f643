// The state of a request, as a screen shows it.

import { Refusal, request } from "../client/api.js";
import { h } from "../client/html.js";
import { recall, remember } from "../client/remembered.js";
import { Notice } from "../kit/notice.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { refreshSession } from "./session.js";

/** A lapsed sign-in brings back the gate. @param {unknown} error */
function noticeSignOut(error) {
  if (error instanceof Refusal && error.status === 401) refreshSession().catch(() => {});
}

/**
 * GETs a path, and again whenever `revision` changes. The last answer stays while the next is on its way.
 * @param {string} path
 * @param {{revision?: unknown, keepAs?: string}} [options] `keepAs` remembers the answer on this device
 * @returns {{answer: any, error: unknown, retry: () => void}}
 */
export function useReading(path, { revision, keepAs } = {}) {
  const [answer, setAnswer] = useState(() => (keepAs ? recall(keepAs) : null));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const [tries, setTries] = useState(0);

  useEffect(() => {
    let wanted = true;
    request("GET", path).then(
      (heard) => {
        if (!wanted) return;
        if (keepAs) remember(keepAs, heard);
        setAnswer(heard);
        setError(null);
      },
      (failure) => {
        noticeSignOut(failure);
        if (wanted) setError(failure);
      },
    );
    return () => {
      wanted = false;
    };
  }, [path, revision, tries]);

  return { answer, error, retry: () => setTries(tries + 1) };
}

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
      noticeSignOut(failure);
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
