import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Field } from "../../kit/field.js";
import { awaiting } from "../../kit/states.js";
import { toast } from "../../kit/toast.js";
import { refreshSession, session } from "../session.js";
import { Form } from "./form.js";

const PATH = "/api/v1/address";

export function PublicAddress() {
  const { answer, error, retry } = useReading(PATH, { revision: session.value });
  if (!answer) return awaiting(error, retry);

  /** @param {Record<string, string>} values */
  async function save({ address }) {
    await request("PUT", PATH, { body: { public_address: address.trim() || null } });
    await refreshSession();
    toast("Address saved");
  }

  return html`<p>Passes and QR codes lead to <strong>${answer.in_use}</strong>.</p>
    ${h(
      Form,
      { action: "Save address", onSend: save, plain: true },
      h(Field, {
        label: "Public address",
        name: "address",
        inputmode: "url",
        autocapitalize: "none",
        placeholder: "https://euchre.example.org",
        defaultValue: answer.public_address ?? "",
        hint: "Leave it empty to let Upcard work it out. After a change, print the passes again.",
      }),
    )}`;
}
