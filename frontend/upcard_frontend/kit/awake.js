import { useEffect } from "../vendor/hooks.js";

// The browser drops the lock whenever the page is hidden, and Safari grants one only after a tap.
const CHANCES = ["visibilitychange", "click"];

/** Keeps the screen awake, where the browser allows. @param {boolean} wanted */
export function useAwake(wanted) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    /** @type {Promise<WakeLockSentinel | null>} */
    let lock = Promise.resolve(null);
    function ask() {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request("screen").catch(() => null),
      );
    }
    ask();
    for (const chance of CHANCES) document.addEventListener(chance, ask);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, ask);
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}
