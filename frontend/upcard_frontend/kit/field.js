import { html } from "../client/html.js";
import { useId } from "../vendor/hooks.js";

/**
 * @typedef {object} FieldProps
 * @property {string} label
 * @property {string | number} [value]
 * @property {(value: string) => void} [onInput] gets the text, not the event
 * @property {string | null | undefined} [hint]
 * @property {string | null | undefined} [error]
 * @property {{value: string | number, label: string}[]} [options] makes it a select
 * @property {number} [rows] makes it a textarea
 */

/**
 * A labeled input. Any other prop (type, required, min, autocomplete) goes to the control.
 * @param {FieldProps & Record<string, unknown>} props
 */
export function Field({ label, onInput, hint, error, options, ...attributes }) {
  const id = useId();
  const control = options ? "select" : attributes.rows ? "textarea" : "input";
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <${control}
      id=${id}
      aria-describedby="${id}-hint ${id}-error"
      aria-invalid=${Boolean(error)}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onInput?.(event.currentTarget.value)}
      ...${attributes}
    >${options?.map((option) => html`<option value=${option.value}>${option.label}</option>`)}<//>
    <p class="muted small" id="${id}-hint" hidden=${!hint}>${hint}</p>
    <p class="field-error" id="${id}-error" role="alert" hidden=${!error}>${error}</p>
  </div>`;
}
