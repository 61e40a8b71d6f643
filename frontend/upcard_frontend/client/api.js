import { startMeasuring } from "./clock.js";

/** The server heard the request and said no. Sending it again will not help. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, message: string, fields?: Record<string, any>}} error */
  constructor(status, { code, message, fields }) {
    super(message);
    this.status = status;
    this.code = code;
    this.fields = fields ?? {};
  }
}

/** No usable answer came: no network, a timeout, a Wi-Fi login page or a 5xx. It may have been done anyway. */
export class Unreachable extends Error {
  /** @param {string} [message] */
  constructor(message = "Upcard can’t be reached. Check the connection and try again.") {
    super(message);
  }
}

/** @param {string} slug */
export const leaguePath = (slug) => `/api/v1/leagues/${encodeURIComponent(slug)}`;

/** @param {string} slug @param {number} week */
export const weekPath = (slug, week) => `${leaguePath(slug)}/weeks/${week}`;

let onSignedOut = () => {};

/** Names what to do when the organizer's cookie is turned away. @param {() => void} listener */
export function whenSignedOut(listener) {
  onSignedOut = listener;
}

/**
 * Calls the API and returns its JSON, or throws a Refusal or an Unreachable.
 * @param {string} method
 * @param {string} path from the root, such as `${leaguePath(slug)}/teams`
 * @param {{body?: unknown, token?: string | null, timeout?: number}} [options] A Blob or FormData is sent as
 *   it is, and any other body as JSON.
 *   With no token the organizer's cookie signs the request. The timeout is in milliseconds.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, timeout = 10_000 } = {}) {
  const isJson = body !== undefined && body !== null && !(body instanceof Blob || body instanceof FormData);
  // Another site cannot add this header, which is what keeps cookie writes safe from CSRF.
  // The first release's pages send 1, and the server keeps them out of leagues that they cannot score.
  const headers = new Headers({ "X-Upcard": "2" });
  if (isJson) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), timeout);
  const finishMeasuring = startMeasuring();
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : /** @type {Blob | FormData | undefined} */ (body),
      signal: giveUp.signal,
      // The browser asks with the ETag it holds, so an unchanged answer costs a 304.
      cache: "no-cache",
    });
    const now = response.headers.get("Upcard-Now");
    finishMeasuring(now);
    answer = now && response.status === 204 ? null : await response.json();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  if (response.status === 401 && !token) onSignedOut();
  if (response.status < 500 && answer?.error?.code) throw new Refusal(response.status, answer.error);
  throw new Unreachable(answer?.error?.message);
}

/** Asks the server the time, which every answer carries. It never throws. */
export const measure = () => request("GET", "/api/v1/session", { timeout: 4000 }).catch(() => {});
