import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { leaguePath, Refusal, request } from "./api.js";
import { follow } from "./live.js";
import { recall, remember } from "./remembered.js";

/** @import { League, Standings } from "./shapes.js" */

const RETRY_AFTER = 5000;

/**
 * Reads a route: again whenever `revision` changes, and every few seconds while the server cannot be reached.
 * The path's last answer stays up meanwhile.
 * @param {string | null} path null reads nothing
 * @param {{revision?: unknown, keepAs?: string, body?: object, method?: string, timeout?: number}} [options]
 *   `keepAs` remembers the answer on this device. With a `body` the read is by default a POST, which must be safe to repeat.
 * @returns {{answer: any, error: unknown, isBehind: boolean, retry: () => void}} `isBehind` while the answer or
 *   the error is about an earlier revision
 */
export function useReading(path, { revision, keepAs, body, method = body ? "POST" : "GET", timeout } = {}) {
  const nothingYet = () => ({
    path,
    revision,
    answer: keepAs ? recall(keepAs) : null,
    error: /** @type {unknown} */ (null),
  });
  const [held, hold] = useState(nothingYet);
  const [tries, setTries] = useState(0);
  const retry = () => setTries((count) => count + 1);
  // One read is in flight at a time, so that a busy night cannot pile them up or land them out of order.
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted || path === null) return;
      try {
        const answer = await request(method, path, { body, timeout });
        if (keepAs) remember(keepAs, answer);
        hold({ path, revision, answer, error: null });
      } catch (error) {
        hold((last) => ({ ...(last.path === path ? last : nothingYet()), revision, error }));
        if (!(error instanceof Refusal)) setTimeout(() => wanted && retry(), RETRY_AFTER);
      }
    });
    return () => {
      wanted = false;
    };
  }, [path, revision, tries]);

  const last = held.path === path ? held : nothingYet();
  return { answer: last.answer, error: last.error, isBehind: last.revision !== revision, retry };
}

/** The season's standings, kept fresh. @param {League} league @returns {{answer: Standings | null, error: unknown}} */
export const useSeason = ({ slug }) =>
  useReading(`${leaguePath(slug)}/standings`, { revision: follow(slug).results.value });
