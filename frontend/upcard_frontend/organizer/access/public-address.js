import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { awaiting } from "../../kit/states.js";
import { toast } from "../../kit/toast.js";
import { refreshSession } from "../session.js";
import { Form } from "./form.js";
import { ADDRESS, GettingThrough, useAddress } from "./getting-through.js";

export function PublicAddress() {
  const { address: answer, error, retry } = useAddress();
  if (!answer) return awaiting(error, retry);

  /** @param {Record<string, string>} values */
  async function save({ address }) {
    await request("PUT", ADDRESS, { body: { public_address: address.trim() || null } });
    await refreshSession();
    toast("Address saved");
  }

  return html`<p>Passes and QR codes lead to <strong>${answer.in_use}</strong>.</p>
    ${h(GettingThrough, { address: answer })}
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
        hint: "Only if phones come by a name or a tunnel. After a change, print the passes again.",
      }),
    )}`;
}
