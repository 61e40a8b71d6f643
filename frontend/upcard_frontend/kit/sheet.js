import { html } from "../client/html.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";

// Not before iOS 15.4.
const hasDialogs = "HTMLDialogElement" in globalThis;
const PLAIN = { open: true, role: "dialog", "aria-modal": "true" };

/**
 * A modal dialog that rises from the bottom of a phone. It is open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, closeLabel?: string, children?: unknown}} props
 */
export function Sheet({ title, onClose, closeLabel = "Close", children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));

  useLayoutEffect(() => {
    if (!hasDialogs) return;
    const opened = dialog.current;
    opened?.showModal();
    // Closing before removal hands the focus back to the button that opened it.
    return () => opened?.close();
  }, []);

  /** @param {Event} event */
  const dismiss = (event) => {
    // A file picker's own cancel event bubbles up here too.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };

  return html`${!hasDialogs && html`<div class="sheet-backdrop" />`}
  <dialog ...${hasDialogs ? {} : PLAIN} class="sheet ${hasDialogs ? "" : "plain"}" ref=${dialog} aria-label=${title} onCancel=${dismiss}>
    <div class="sheet-head">
      <h2 class="grow">${title}</h2>
      <button type="button" class="button quiet" onClick=${() => onClose()}>${closeLabel}</button>
    </div>
    <div class="stack">${children}</div>
  </dialog>`;
}
