import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../writing.js";

const SHORTEST_PASSWORD = 10;

/**
 * A few fields and one button. `onSend` gets the fields by name; what it throws is shown above the button.
 * @param {{action: string, onSend: (values: Record<string, string>) => Promise<unknown>, plain?: boolean,
 *   children?: unknown}} props `plain` is for a form that is not the screen's main purpose
 */
export function Form({ action, onSend, plain = false, children }) {
  const { write, busy, problem } = useWriting();

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (await write(() => onSend(values))) form.reset();
  }

  return html`<form class="stack" method="post" onSubmit=${submit}>
    ${children}${problem}
    <button class="button ${plain ? "" : "primary big"}" aria-disabled=${busy}>${action}</button>
  </form>`;
}

/** A password input that can be revealed, so that it need not be typed twice. @param {{label: string, name?: string, fresh?: boolean}} props */
export function PasswordField({ label, name = "password", fresh = false }) {
  const [shown, setShown] = useState(false);
  return html`<div class="password-field">
    ${h(Field, {
      label,
      name,
      type: shown ? "text" : "password",
      required: true,
      autocapitalize: "none",
      spellcheck: false,
      autocomplete: fresh ? "new-password" : "current-password",
      minlength: fresh ? SHORTEST_PASSWORD : 1,
      hint: fresh ? `At least ${SHORTEST_PASSWORD} characters. A few words are easy to remember.` : null,
    })}
    <button type="button" class="button quiet small" onClick=${() => setShown(!shown)}>${shown ? "Hide" : "Show"}</button>
  </div>`;
}
