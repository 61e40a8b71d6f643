import { request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { useWriting } from "../writing.js";

/**
 * A row of a list, with a button that asks and then DELETEs `path`.
 * @param {{name: string, about: string, action: string, warning: string, path: string, onGone: () => void}} props
 */
export function Removable({ name, about, action, warning, path, onGone }) {
  const { write, problem } = useWriting();
  const remove = () =>
    write(async () => {
      if (!(await confirm({ title: `${action} ${name}?`, message: warning, action, danger: true })))
        return false;
      await request("DELETE", path);
      return onGone();
    });

  return html`<li class="access-row">
    <div><strong>${name}</strong><p class="muted small">${about}</p>${problem}</div>
    <button type="button" class="button danger small" aria-label="${action} ${name}" onClick=${remove}>${action}</button>
  </li>`;
}

/** @param {string} time */
export const onDay = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
