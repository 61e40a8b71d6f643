import { measure } from "./api.js";
import { isMeasured, serverNow } from "./clock.js";

const CHECK_EVERY = 3000;
// The server pings every 15 s. A frozen server or a buffering tunnel raises no error, so silence is the only sign.
const LONGEST_SILENCE = 20_000;
const CLOCKS_AGREE_WITHIN = 1500;
const STALE_AFTER = 5000;

/**
 * Keeps an event stream open while the tab is visible, and polls whenever the stream is not speaking.
 * @param {{connect: () => {url: string, onEvent: (data: any) => void}, onPing: () => void, poll: () => Promise<unknown>}} listener
 * @returns {() => void} stops it
 */
export function listen({ connect, onPing, poll }) {
  /** @type {EventSource | null} */
  let source = null;
  let speaking = false;
  let quietSince = 0;
  let polling = false;
  let stopped = false;

  function close() {
    source?.close();
    source = null;
    speaking = false;
  }

  /** @param {(data: any) => void} handle @returns {(event: MessageEvent) => void} */
  const hearing = (handle) => (event) => {
    const data = JSON.parse(event.data);
    const age = serverNow() - Date.parse(data.now);
    // A stream's `now` may have waited in a buffer, so it can only cast doubt on the clock, never set it.
    if (!isMeasured() || Math.abs(age) > CLOCKS_AGREE_WITHIN) measure();
    // Old news is never shown as live, and one poll gets past however much more of it is queued.
    if (isMeasured() && age > STALE_AFTER) return giveUp();
    speaking = true;
    quietSince = performance.now();
    handle(data);
  };

  function open() {
    close();
    quietSince = performance.now();
    const { url, onEvent } = connect();
    source = new EventSource(url);
    source.addEventListener("message", hearing(onEvent));
    source.addEventListener("ping", hearing(onPing));
    // One 503 closes an EventSource for good, so reconnecting is never left to the browser.
    source.addEventListener("error", giveUp);
  }

  function giveUp() {
    close();
    pollOnce();
  }

  async function pollOnce() {
    if (polling) return;
    polling = true;
    await poll();
    polling = false;
  }

  function check() {
    // Six open streams block an origin on HTTP/1.1.
    if (document.hidden) return close();
    if (!source || performance.now() - quietSince > LONGEST_SILENCE) open();
    if (!speaking) pollOnce();
  }

  const timer = setInterval(check, CHECK_EVERY);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  // A poll is compressed and a stream is not, so the first, largest answer comes by poll.
  pollOnce().then(() => stopped || document.hidden || source || open());
  return () => {
    stopped = true;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
    removeEventListener("online", check);
    close();
  };
}
