import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Form, PasswordField } from "./form.js";

/** @param {boolean} first */
const howToProveIt = (first) => html`<p>First show that this copy of Upcard is yours, in either way:</p>
  <ul class="list">
    <li><p>
      <strong>On your own computer.</strong>${" "}
      ${first ? "Double-click Start Upcard again, or open the set-up link that it printed." : html`Type <code>forgot</code> in Upcard’s window and press Enter, or run <code>upcard reset-password</code>.`}
    </p></li>
    <li><p>
      <strong>On a hosting service.</strong> On its settings page, give <code>UPCARD_SETUP_CODE</code> a${" "}
      ${first ? "" : "new "}value of 12 characters or more. Then type that here.
    </p></li>
  </ul>`;

/**
 * The owner's first password, or a new one. With no link's `secret`, it asks for the set-up code.
 * @param {{secret: string | null, first: boolean, onDone: (home: string) => Promise<void>, onBack: () => void}} props
 */
export function ChoosePassword({ secret, first, onDone, onBack }) {
  /** @param {Record<string, string>} values */
  async function choose(values) {
    await request("POST", "/api/v1/setup", {
      body: { secret, ...values, name: values.name?.trim() || null },
    });
    const { leagues } = await request("GET", "/api/v1/leagues");
    await onDone(leagues.length ? "/organizer" : "/organizer/-/new");
  }

  const code = {
    label: "Set-up code",
    name: "secret",
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
  };
  const name = {
    label: "Your name",
    name: "name",
    hint: "Optional. The activity log shows it.",
    autocomplete: "name",
  };
  return html`<h1>${first ? "Welcome to Upcard" : "Choose a new password"}</h1>
    ${!secret && howToProveIt(first)}
    ${secret && first && html`<p>You are its owner. Choose the password that you will sign in with.</p>`}
    ${h(
      Form,
      { action: "Save and sign in", onSend: choose },
      !secret && h(Field, code),
      first && h(Field, name),
      h(PasswordField, { label: first ? "Password" : "New password", fresh: true }),
    )}
    ${secret && !first && html`<a class="centered" href="/organizer" target="_self">Done this already? Sign in</a>`}
    ${!secret && !first && html`<button type="button" class="button quiet" onClick=${onBack}>Back to signing in</button>`}`;
}
