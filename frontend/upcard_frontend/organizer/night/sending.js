// The two ways in which the server makes the organizer look twice.

import { Refusal, request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";

/** @param {string[]} list */
export const sentences = (list) =>
  html`<ul class="stack tight sentences">${list.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;

/**
 * Shows what a correction would change, if anything, before making it. False if the organizer backs out.
 * @param {string} method @param {string} path @param {unknown} [body]
 */
export async function sendPreviewed(method, path, body) {
  /** @type {{changes: string[]}} */
  const { changes } = await request(method, `${path}?preview=true`, { body });
  const message = sentences(changes);
  if (changes.length && !(await confirm({ title: "This would change", message, action: "Make the change" })))
    return false;
  return request(method, path, { body });
}

/** Posts a seating. A second bye is refused until the organizer insists. @param {string} path @param {object} body */
export async function sendSeating(path, body) {
  try {
    return await request("POST", path, { body });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "second_bye")) throw error;
    const question = { title: "A second bye?", message: error.message, action: "Give the bye anyway" };
    return (await confirm(question)) && request("POST", path, { body: { ...body, force: true } });
  }
}
