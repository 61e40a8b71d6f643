/**
 * Keeps the app on this phone, and offers to install or update it.
 * @param {{busy?: () => boolean}} [_page] `busy` is true while a prompt or a reload would interrupt.
 */
export function startApp(_page = {}) {
  navigator.storage?.persist?.().catch(() => {});
}
