import { html } from "../client/html.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";

/**
 * A modal dialog that rises from the bottom of a phone. It is open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, children?: unknown}} props
 */
export function Sheet({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));

  useLayoutEffect(() => {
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

  return html`<dialog class="sheet" ref=${dialog} aria-label=${title} onCancel=${dismiss}>
    <div class="sheet-head">
      <h2 class="grow">${title}</h2>
      <button type="button" class="button quiet" onClick=${() => onClose()}>Close</button>
    </div>
    <div class="stack">${children}</div>
  </dialog>`;
}
