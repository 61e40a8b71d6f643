import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { recall, remember } from "../../client/remembered.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { Form, PasswordField } from "./form.js";

/** The owner needs only a password. @param {{onDone: () => Promise<void>, onForgotten: () => void}} props */
export function SignIn({ onDone, onForgotten }) {
  const lastName = recall("co-organizer") ?? "";
  const [asOwner, setAsOwner] = useState(!lastName);

  /** @param {Record<string, string>} body */
  async function signIn(body) {
    await request("POST", "/api/v1/session", { body });
    remember("co-organizer", body.name ?? null);
    await onDone();
  }

  const name = { label: "Your name", name: "name", required: true, autocomplete: "username" };
  return html`<div class="stack tight">
      <h1>Sign in</h1>
      <p class="muted">For organizers. Players need no account: they <a href="/table">use a pass</a>.</p>
    </div>
    ${h(
      Form,
      { key: asOwner, action: "Sign in", onSend: signIn },
      !asOwner && h(Field, { ...name, defaultValue: lastName }),
      h(PasswordField, { label: asOwner ? "Owner’s password" : "Password" }),
    )}
    ${!asOwner && html`<p class="muted small">Forgot it? Ask the owner to remove you and invite you again.</p>`}
    <div class="row spread">
      <button type="button" class="button quiet small" onClick=${() => setAsOwner(!asOwner)}>
        ${asOwner ? "I’m a co-organizer" : "I’m the owner"}
      </button>
      ${asOwner && html`<button type="button" class="button quiet small" onClick=${onForgotten}>Forgot it?</button>`}
    </div>`;
}
