import { leaguePath, Refusal, request } from "../client/api.js";
import { h } from "../client/html.js";
import { Failed, Loading } from "../kit/states.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/** @import { League, Standings } from "../client/shapes.js" */

const RETRY_AFTER = 5000;

/**
 * Reads a route, and again whenever the league's revision moves. The last answer stays up meanwhile.
 * One read is in flight at a time, so that a busy night cannot pile them up or land them out of order.
 * @param {string} path @param {number} revision
 * @returns {{answer: any, error: unknown}}
 */
export function useFetched(path, revision) {
  const [held, hold] = useState({ path, answer: null, error: /** @type {unknown} */ (null) });
  const [retries, setRetries] = useState(0);
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      try {
        hold({ path, answer: await request("GET", path), error: null });
      } catch (error) {
        hold((last) => ({ path, answer: last.path === path ? last.answer : null, error }));
        if (!(error instanceof Refusal)) setTimeout(() => wanted && setRetries(retries + 1), RETRY_AFTER);
      }
    });
    return () => {
      wanted = false;
    };
  }, [path, revision, retries]);

  return held.path === path ? held : { answer: null, error: null };
}

/** @param {League} league @returns {{answer: Standings | null, error: unknown}} */
export const useSeason = (league) => useFetched(`${leaguePath(league.slug)}/standings`, league.revision);

/** What stands in for an answer that has not come. @param {unknown} error */
export const awaiting = (error) => (error ? h(Failed, { error }) : h(Loading, {}));
