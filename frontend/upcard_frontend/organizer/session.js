import { request, whenSignedOut } from "../client/api.js";
import { recall, remember } from "../client/remembered.js";
import { signal } from "../vendor/signals.js";

/**
 * Who is signed in. It is remembered so that the night screen opens with no network; the server still checks
 * every request. Null until it has been heard once.
 * @type {import("../vendor/signals.js").Signal<import("../client/shapes.js").Session | null>}
 */
export const session = signal(recall("session"));

/** Asks the server again, as after signing in or out. Throws if it cannot be reached. */
export async function refreshSession() {
  const answer = await request("GET", "/api/v1/session");
  remember("session", answer.signed_in ? answer : null);
  session.value = answer;
}

// A lapsed sign-in brings back the gate.
whenSignedOut(() => refreshSession().catch(() => {}));
