import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { useState } from "../../vendor/hooks.js";

const EXAMPLE = "Bower Hour: Ann & Bo\nJo and Kit\nDee (needs a partner)";

/**
 * Takes a file, chosen or dropped, or pasted text.
 * @param {{pasted: string, onPaste: (text: string) => void,  onList: (list: Blob) => void}} props
 */
export function ImportSource({ pasted, onPaste, onList }) {
  const [unopened, setUnopened] = useState(false);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: input }) {
    take(input.files?.[0]);
  }

  /** A copy, since a browser refuses to send a file again once it has changed on disk. @param {File} [file] */
  function take(file) {
    file?.arrayBuffer().then(
      (bytes) => onList(new Blob([bytes])),
      () => setUnopened(true),
    );
  }

  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onList(new Blob([pasted]));
  }

  return html`<p class="muted">It need not be tidy. You check it first, and only people who are new get added.</p>
    ${unopened && h(Notice, { tone: "bad" }, "That could not be opened. Choose a file that is on this device.")}
    <div class="columns">
      <label class="card roster-file" onDragOver=${(/** @type {Event} */ event) => event.preventDefault()} onDrop=${drop}>
        <span class="button primary">Choose a file</span>
        <span class="muted small">CSV or XLSX, from a sign-up form or a spreadsheet</span>
        <input class="visually-hidden" type="file" onChange=${choose} />
      </label>
      <form class="card stack" onSubmit=${submit}>
        ${h(Field, { label: "Or paste the list", rows: 6, placeholder: EXAMPLE, value: pasted, onInput: onPaste, spellcheck: false })}
        <button class="button" disabled=${!pasted.trim()}>Read the list</button>
      </form>
    </div>`;
}
