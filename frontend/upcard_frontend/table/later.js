// What the first hand does not need is fetched a moment later. On plain http, nothing else would fetch it in time.

import { signal } from "../vendor/signals.js";

const A_MOMENT = 1500;

/** True if something could not be fetched. A browser does not try a failed module again until the page is reloaded. */
export const fetchFailed = signal(false);

/** Whether the page can now be opened with no network. */
export const isKept = signal(Boolean(navigator.serviceWorker?.controller));

/**
 * Gives a reader for a module, which is null until it has come. Reading it fetches it at once.
 * @template T @param {() => Promise<T>} load
 */
export function later(load) {
  const module = signal(/** @type {T | null} */ (null));
  const fetchNow = () =>
    load().then(
      (loaded) => (module.value = loaded),
      () => (fetchFailed.value = true),
    );
  setTimeout(fetchNow, A_MOMENT);
  return () => {
    if (!module.value) fetchNow();
    return module.value;
  };
}
