// Conveniences kept in localStorage. It may be full or forbidden, so nothing that matters lives only here.

/** @param {string} key @returns {any} null if nothing is remembered */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`upcard.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets @returns {boolean} whether it was kept */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`upcard.${key}`);
    else localStorage.setItem(`upcard.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
