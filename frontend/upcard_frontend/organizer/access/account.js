import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { remember } from "../../client/remembered.js";
import { navigate } from "../../client/router.js";
import { toast } from "../../kit/toast.js";
import { refreshSession, session } from "../session.js";
import { Form, PasswordField } from "./form.js";

/** @param {Record<string, string>} body */
async function changePassword(body) {
  await request("PUT", "/api/v1/password", { body });
  toast("Password changed");
}

async function signOut() {
  await request("DELETE", "/api/v1/session");
  remember("leagues", null);
  await refreshSession();
  navigate("/organizer");
}

export default function Account() {
  return html`<h1>Your sign-in</h1>
    <div class="columns">
      <section class="card stack">
        <h2>${session.value?.name}</h2>
        <p class="muted">This browser stays signed in for six months. Sign out if it is not yours.</p>
        ${h(Form, { action: "Sign out", onSend: signOut, plain: true })}
      </section>
      <section class="card stack">
        <h2>Change your password</h2>
        <p class="muted">This signs you out everywhere else.</p>
        ${h(
          Form,
          { action: "Change password", onSend: changePassword, plain: true },
          h(PasswordField, { label: "Current password", name: "current" }),
          h(PasswordField, { label: "New password", fresh: true }),
        )}
      </section>
    </div>`;
}
