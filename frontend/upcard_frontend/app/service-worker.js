// Keeps one whole release on the phone, and answers from it before the network: pub Wi-Fi that hangs must
// not stop a page from opening. It never touches the API. The server sets `release` on the line above.

/**
 * @typedef {Event & {waitUntil: (work: Promise<unknown>) => void, request: Request, data: unknown,
 *   respondWith: (response: Promise<Response>) => void}} WorkerEvent
 * @typedef {object} Scope The little of ServiceWorkerGlobalScope that is used; its types clash with the DOM's.
 * @property {{hash: string, shells: string[][], files: string[], first: number}} release
 * @property {ServiceWorkerRegistration} registration
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {{claim: () => Promise<void>}} clients
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { hash, shells, files, first } = worker.release;

const CACHE = `upcard-${hash}`;
const TABLE_PAGE = "/table";
const OFFLINE_PAGE = "/offline";
const DOWNLOADS_AT_ONCE = 4; // of the browser's six connections, so that scorecards still get through
const DOWNLOAD_TIMEOUT_MS = 30_000;

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("message", (event) => {
  // A new release waits until a person accepts it, or every page is closed.
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "keep-the-rest") event.waitUntil(keepTheRest());
});

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (pathname.startsWith("/static/")) event.respondWith(file(request));
});

/** The first time, the table takes charge as soon as it is whole. An update must first have all that it replaces. */
async function install() {
  const table = keepAll(files.slice(0, first), "default");
  if (worker.registration.active) await table.then(keepTheRest);
  await Promise.all([table, keepAll([TABLE_PAGE, OFFLINE_PAGE], "reload")]);
}

/** @type {Promise<void> | null} */
let keepingTheRest = null;

/** Pages last, once all that they need is here. */
function keepTheRest() {
  const pages = shells.map(([path]) => path);
  keepingTheRest ??= keepAll(files.slice(first), "default")
    .then(() => keepAll(pages, "reload"))
    .finally(() => (keepingTheRest = null));
  return keepingTheRest;
}

/** If it fails it is tried again later, and carries on from where it stopped. @param {string[]} paths @param {RequestCache} mode */
async function keepAll(paths, mode) {
  const cache = await caches.open(CACHE);
  const waiting = [...paths];
  const download = async () => {
    for (let path = waiting.shift(); path; path = waiting.shift()) {
      if (!(await cache.match(path, { ignoreVary: true }))) await keep(cache, path, mode);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
}

/** @param {Cache} cache @param {string} path @param {RequestCache} mode */
async function keep(cache, path, mode) {
  const response = await fetch(path, { cache: mode, signal: AbortSignal.timeout?.(DOWNLOAD_TIMEOUT_MS) });
  // A Wi-Fi login page answers 200 too, and so does a server upgraded a moment ago.
  if (response.headers.get("Upcard-Release") !== hash) throw new Error(`${path} is not from release ${hash}`);
  await cache.put(path, response);
}

/** The last installed release stays, because another tab may be in the middle of a game on it. */
async function dropOldReleases() {
  const oldestFirst = await caches.keys();
  let sparedOne = false;
  for (const cacheName of oldestFirst.slice(0, Math.max(0, oldestFirst.indexOf(CACHE))).reverse()) {
    if (!cacheName.startsWith("upcard-")) continue;
    // The offline page is stored last, so it marks a release as installed.
    if (!sparedOne && (await caches.match(OFFLINE_PAGE, { cacheName, ignoreVary: true }))) sparedOne = true;
    else await caches.delete(cacheName);
  }
}

/** @param {Request} request @param {string} pathname */
async function page(request, pathname) {
  const serves = (/** @type {string} */ path) =>
    path.endsWith("*") ? pathname.startsWith(path.slice(0, -1)) : [path, `${path}/`].includes(pathname);
  const shell = shells.find((paths) => paths.some(serves));
  try {
    return (shell && (await kept(shell[0], CACHE))) ?? (await fetch(request));
  } catch {
    return (await kept(OFFLINE_PAGE, CACHE)) ?? Response.error();
  }
}

/** @param {Request} request */
async function file(request) {
  return (await kept(request.url)) ?? fetch(request);
}

/** Storage that has failed must not stop a page that the network can serve. @param {string} path @param {string} [cacheName] */
function kept(path, cacheName) {
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}
