import { html } from "../client/html.js";
import { useId } from "../vendor/hooks.js";

/**
 * One of a few, as large radio buttons. Values may be of any type.
 * @param {{legend: string, options: {value: unknown, label: string, hint?: string}[], value: unknown,
 *   onChange: (value: any) => void, hint?: string, stacked?: boolean}} props
 */
export function Choices({ legend, options, value, onChange, hint, stacked = false }) {
  const name = useId();
  return html`<fieldset>
    <legend>${legend}</legend>
    ${hint && html`<p class="muted small">${hint}</p>`}
    <div class=${stacked ? "choices stacked" : "choices"}>
      ${options.map(
        (option) => html`<label class="choice">
          <input type="radio" name=${name} checked=${option.value === value} onChange=${() => onChange(option.value)} />
          <span class="grow">${option.label}${option.hint && html`<small>${option.hint}</small>`}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

/**
 * A checkbox as large as a choice.
 * @param {{label: string, checked: boolean, onChange: (checked: boolean) => void, hint?: string, disabled?: boolean}} props
 */
export function Check({ label, checked, onChange, hint, disabled = false }) {
  return html`<label class="choice">
    <input type="checkbox" checked=${checked} disabled=${disabled} onChange=${() => onChange(!checked)} />
    <span class="grow">${label}${hint && html`<small>${hint}</small>`}</span>
  </label>`;
}
