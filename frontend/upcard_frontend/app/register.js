// Everything here waits until the page has settled, so that none of it holds up the first hand.

const CHECK_EVERY_MS = 15 * 60_000;

/** The release that this page came from. */
const release = document.querySelector('meta[name="upcard-release"]')?.getAttribute("content");

/** The browser's leave to offer installing. It can come before the page has started. @type {Promise<Event>} */
const installable = new Promise((resolve) => {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    resolve(event);
  });
});

/**
 * Keeps the app on this phone, and offers to install or update it.
 * @param {{busy?: () => boolean, onTableKept?: () => void}} [page] `busy` is true while a prompt would interrupt, or a
 *   reload would lose something. The table's page is the first to be kept.
 */
export function startApp({ busy = () => false, onTableKept = ignore } = {}) {
  const offerUpdate = (/** @type {ServiceWorker | null} */ waiting) =>
    import("./update.js").then((update) => update.offerUpdate(waiting, busy));

  settled(async () => {
    if ("serviceWorker" in navigator) regularly(workerCheck(offerUpdate, onTableKept));
    else
      regularly(async () => (await import("./plain-http.js")).keepPages(release, offerUpdate, onTableKept));
    installable.then(async (event) => (await import("./install.js")).offerInstall(event, busy)).catch(ignore);
    // Only Safari on iPhones and iPads has this, and it has no install prompt of its own.
    if (isSecureContext && Reflect.get(navigator, "standalone") === false) {
      import("./install.js").then(({ offerIphoneInstall }) => offerIphoneInstall(busy), ignore);
    }
    await navigator.storage?.persist?.();
  });
}

/**
 * Makes the check that installs the service worker, or looks for a newer one.
 * @param {(waiting: ServiceWorker | null) => Promise<void>} offerUpdate @param {() => void} onTableKept
 */
function workerCheck(offerUpdate, onTableKept) {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // Another tab took the update. This one may be in a game, so it is asked in its turn.
    if (controlled) offerUpdate(null).catch(ignore);
    controlled = true;
  });
  return async () => {
    const registration = await workers.register("/service-worker.js");
    const offerIfWaiting = () => {
      if (registration.waiting && registration.active) offerUpdate(registration.waiting).catch(ignore);
    };
    registration.onupdatefound = () =>
      registration.installing?.addEventListener("statechange", offerIfWaiting);
    registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
    if (registration.active) registration.update().catch(ignore);
    (await workers.ready).active?.postMessage("keep-the-rest");
    onTableKept();
  };
}

/** Now, whenever the page or the network comes back, and between times. @param {() => Promise<unknown>} check */
function regularly(check) {
  const attempt = () => document.hidden || check().catch(ignore);
  attempt();
  setInterval(attempt, CHECK_EVERY_MS);
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", attempt);
}

/** @param {() => Promise<unknown>} task */
function settled(task) {
  const soon = () => setTimeout(() => task().catch(ignore), 250);
  if (document.readyState === "complete") soon();
  else addEventListener("load", soon);
}

/** With no network these fail, and the page carries on as it is. */
function ignore() {}
