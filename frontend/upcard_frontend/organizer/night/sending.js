// The ways in which the server makes the organizer look twice.

import { Refusal, request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";

/** @param {string[]} list */
export const sentences = (list) =>
  html`<ul class="stack tight sentences">${list.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;

/**
 * Shows what a correction would change, if anything, before making it. False if the organizer backs out.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {Partial<Parameters<typeof confirm>[0]>} [wording] of the question, where the usual will not do
 */
export async function sendPreviewed(method, path, body, wording = {}) {
  /** @type {{changes: string[]}} */
  const { changes } = await request(method, `${path}${path.includes("?") ? "&" : "?"}preview=true`, { body });
  const question = { title: "This would change", message: sentences(changes), action: "Make the change" };
  if (changes.length && !(await confirm({ ...question, ...wording }))) return false;
  return request(method, path, { body });
}

/** Takes one of a notice's choices. @param {import("../../client/shapes.js").Choice} choice */
export const sendChoice = ({ method, path, body, previews }) =>
  previews ? sendPreviewed(method, path, body) : request(method, path, { body });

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
    return await request("POST", path, { body });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "second_bye")) throw error;
    const question = { title: "A second bye?", message: error.message, action: "Give the bye anyway" };
    return (await confirm(question)) && request("POST", path, { body: { ...body, force: true } });
  }
}

/**
 * Rules on a game as the organizer saw it. If another has ruled since, that is shown, and they are asked.
 * @param {import("../../client/shapes.js").Game} seen @param {object} ruling @param {boolean} corrects a first result needs no second look
 * @returns {Promise<unknown>} false if they back out
 */
export async function sendRuling(seen, ruling, corrects) {
  const path = `/api/v1/games/${seen.id}`;
  const body = { ...ruling, replaces: seen.ruling && { score: seen.score, forfeit: seen.ruling.forfeit } };
  try {
    return await (corrects
      ? sendPreviewed("PUT", `${path}/ruling`, body)
      : request("PUT", `${path}/ruling`, { body }));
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
