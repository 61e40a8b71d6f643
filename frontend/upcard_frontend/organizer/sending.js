// Sending a change that the organizer may have to confirm, after a preview or a refusal.

import { Refusal, request } from "../client/api.js";
import { html } from "../client/html.js";
import { confirm } from "../kit/confirm.js";

/** @param {string[]} list */
const sentences = (list) =>
  list.length === 1
    ? html`<p>${list[0]}</p>`
    : html`<ul class="stack tight sentences">${list.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;

/**
 * @typedef {Partial<Parameters<typeof confirm>[0]> & {about?: "changes" | "overturns", saying?: string[], timeout?: number}} Asking
 *   The question's wording, where the usual will not do. With `saying`, it is asked whatever the preview finds.
 */

/**
 * Shows what a correction would change, if anything, before making it. False if the organizer backs out.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Asking} [asking]
 */
export async function sendPreviewed(method, path, body, asking = {}) {
  const { about = "changes", saying, timeout, ...wording } = asking;
  const sent = timeout ? { body, timeout } : { body };
  const preview = await request(method, `${path}${path.includes("?") ? "&" : "?"}preview=true`, sent);
  const said = [...(saying ?? []), ...preview[about]];
  const question = { title: "This would change", message: sentences(said), action: "Make the change" };
  if ((saying || said.length) && !(await confirm({ ...question, ...wording }))) return false;
  return request(method, path, sent);
}

/**
 * Takes an ordinary step of the night. Those change the leader all the time, so it asks only about what was decided.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Asking} [asking]
 */
export const sendStep = (method, path, body, asking) =>
  sendPreviewed(method, path, body, { about: "overturns", ...asking });

/** Takes one of a notice's choices. @param {import("../client/shapes.js").Choice} choice */
export function sendChoice({ method, path, body, previews, has_preview }) {
  if (previews) return sendPreviewed(method, path, body);
  return has_preview ? sendStep(method, path, body) : request(method, path, { body });
}

/**
 * Posts something new, which the server may think that it has already.
 * @param {string} path @param {object} body
 * @param {(doubt: Refusal, insist: () => Promise<any>) => unknown} onDoubt gives the answer in the server's place
 * @returns {Promise<any>}
 */
export async function sendAsking(path, body, onDoubt) {
  try {
    return await request("POST", path, { body: { ...body, ask: true } });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "doubt")) throw error;
    return onDoubt(error, () => request("POST", path, { body }));
  }
}

/** Posts a seating. A second bye is refused until the organizer insists. @param {string} path @param {object} body */
export async function sendSeating(path, body) {
  try {
    return await sendStep("POST", path, body);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "second_bye")) throw error;
    const question = { title: "A second bye?", message: error.message, action: "Give the bye anyway" };
    return (await confirm(question)) && sendStep("POST", path, { ...body, force: true });
  }
}

/**
 * Rules on a game as the organizer saw it. If another has ruled since, that is shown, and they are asked.
 * @param {import("../client/shapes.js").Game} seen @param {object} ruling @param {boolean} corrects a first result is an ordinary step
 * @returns {Promise<unknown>} false if they back out
 */
export async function sendRuling(seen, ruling, corrects) {
  const path = `/api/v1/games/${seen.id}`;
  const body = { ...ruling, replaces: seen.ruling && { score: seen.score, forfeit: seen.ruling.forfeit } };
  try {
    return await (corrects ? sendPreviewed : sendStep)("PUT", `${path}/ruling`, body);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "ruling_changed")) throw error;
    const latest = await request("GET", path);
    const question = {
      title: "Someone got there first",
      message: error.message,
      action: "Use mine",
      cancel: "Keep theirs",
    };
    return (await confirm(question)) && sendRuling(latest, ruling, true);
  }
}
