import { Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { remember } from "../../client/remembered.js";
import { Field } from "../../kit/field.js";
import { awaiting } from "../../kit/states.js";
import { leagueLink } from "../links.js";
import { Form, PasswordField } from "./form.js";

/** @param {{secret: string, onDone: (home: string) => Promise<void>}} props */
export function Invitation({ secret, onDone }) {
  /** @type {{answer: import("../../client/shapes.js").Invited | null, error: unknown, retry: () => void}} */
  const { answer: invited, error, retry } = useReading("/api/v1/invitations/open", { body: { secret } });

  if (error instanceof Refusal) {
    return html`<h1>This link no longer works</h1>
      <p>${error.message}</p>
      <a class="button" href="/organizer" target="_self">Already accepted? Sign in</a>`;
  }
  if (!invited) return awaiting(error, retry);

  /** @param {Record<string, string>} values */
  const accept = async (values) => {
    await request("POST", "/api/v1/invitations/accept", { body: { secret, ...values } });
    remember("co-organizer", values.name);
    await onDone(leagueLink(invited.slug));
  };

  return html`<h1>Help run ${invited.league}</h1>
    <p>Choose how you will sign in. If you already help with a league here, use the same name and password.</p>
    ${h(
      Form,
      { action: "Accept and sign in", onSend: accept },
      h(Field, {
        label: "Your name",
        name: "name",
        defaultValue: invited.name,
        required: true,
        autocomplete: "username",
      }),
      h(PasswordField, { label: "Password", fresh: true }),
    )}`;
}
