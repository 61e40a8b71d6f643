import { h, html } from "../client/html.js";
import { Sheet } from "../kit/sheet.js";
import { useWriting } from "./writing.js";

/**
 * A sheet with one form, which closes once it is saved. Children are its fields.
 * @param {{title: string, action: string, save: () => Promise<unknown>, onClose: () => void,
 *   live?: import("../client/live.js").Live, danger?: boolean, children?: unknown}} props
 */
export function FormSheet({ title, action, save, onClose, live, danger = false, children }) {
  const { write, busy, problem } = useWriting(live);

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (await write(save)) onClose();
  }

  return h(
    Sheet,
    { title, onClose },
    html`<form class="stack" autocomplete="off" onSubmit=${submit}>
      ${children}${problem}
      <button class="button primary ${danger ? "danger" : ""}" disabled=${busy}>${action}</button>
    </form>`,
  );
}
