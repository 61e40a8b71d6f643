import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";

const EXAMPLE = "Bower Hour: Ann & Bo\nJo and Kit\nDee (needs a partner)";

/**
 * Takes a file, chosen or dropped, or pasted text.
 * @param {{pasted: string, onPaste: (text: string) => void, busy: boolean, onList: (list: Blob) => void}} props
 */
export function ImportSource({ pasted, onPaste, busy, onList }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: input }) {
    if (input.files?.[0]) onList(input.files[0]);
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  }

  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) onList(event.dataTransfer.files[0]);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onList(new Blob([pasted]));
  }

  return html`<p class="muted" role="status">
      ${busy ? "Reading the list…" : "It need not be tidy. You check it before anything is added, and only new people are."}
    </p>
    <div class="columns">
      <label class="card roster-file" onDragOver=${(/** @type {Event} */ event) => event.preventDefault()} onDrop=${drop}>
        <span class="button primary">Choose a file</span>
        <span class="muted small">CSV or XLSX, from a sign-up form or a spreadsheet</span>
        <input class="visually-hidden" type="file" disabled=${busy} onChange=${choose} />
      </label>
      <form class="card stack" onSubmit=${submit}>
        ${h(Field, { label: "Or paste the list", rows: 6, placeholder: EXAMPLE, value: pasted, onInput: onPaste, spellcheck: false })}
        <button class="button" disabled=${busy || !pasted.trim()}>Read the list</button>
      </form>
    </div>`;
}
