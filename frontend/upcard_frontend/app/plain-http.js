// On plain http there is no service worker. The browser's own cache can still reopen a page with the
// server down, if every file is in it and the page in it is the newest.

import { request } from "../client/api.js";

/** @type {string | undefined} */
let kept;

/**
 * @param {string | null | undefined} running the release that this page came from
 * @param {(waiting: null) => Promise<void>} offerUpdate
 * @param {() => void} onTableKept
 */
export async function keepPages(running, offerUpdate, onTableKept) {
  /** @type {{hash: string, shells: string[][], files: string[], first: number}} */
  const { hash, shells, files, first } = await request("GET", "/release.json");
  if (kept !== hash) {
    // One at a time, leaving the connections free for scorecards. A page comes after all that it needs.
    for (const file of files.slice(0, first)) await keep(file, "default", hash);
    await keep("/table", "reload", hash);
    onTableKept();
    for (const file of files.slice(first)) await keep(file, "default", hash);
    const paths = shells.flat().filter((path) => !path.endsWith("*"));
    for (const path of new Set([...paths, location.pathname + location.search]))
      await keep(path, "reload", hash);
    kept = hash;
  }
  if (hash !== running) await offerUpdate(null);
}

/** @param {string} path @param {RequestCache} cache @param {string} hash */
async function keep(path, cache, hash) {
  const response = await fetch(path, { cache, priority: "low", signal: AbortSignal.timeout?.(30_000) });
  await response.blob();
  if (response.headers.get("Upcard-Release") !== hash) throw new Error(`${path} is not from release ${hash}`);
}
