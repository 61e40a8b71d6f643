import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Field } from "../../kit/field.js";
import { Sheet } from "../../kit/sheet.js";
import { awaiting } from "../../kit/states.js";
import { useState } from "../../vendor/hooks.js";
import { Form } from "./form.js";
import { onDay, Removable } from "./removable.js";
import { ShownOnce } from "./shown-once.js";

/** @import { Token } from "../../client/shapes.js" */

const PATH = "/api/v1/tokens";

/** Every signed-in browser, and every script's token. */
export function Tokens() {
  const { answer, error, retry } = useReading(PATH);
  const [made, setMade] = useState(/** @type {string | null} */ (null));
  if (!answer) return awaiting(error, retry);

  /** @param {Record<string, string>} body */
  async function make(body) {
    setMade((await request("POST", PATH, { body })).token);
    retry();
  }

  /** @param {Token} token */
  function row({ id, label, organizer, created_at, current }) {
    const about = `${current ? "This browser" : organizer ? label : "Token"}, since ${onDay(created_at)}`;
    const words = organizer
      ? { name: organizer, action: "Sign out", warning: "That browser will need the password again." }
      : { name: label, action: "Revoke", warning: "Whatever uses this token stops working." };
    return h(Removable, { key: id, about, ...words, path: `${PATH}/${id}`, onGone: retry });
  }

  const hint = "A token lets a script use the API with all your rights.";
  return html`<ul class="list">${answer.tokens.map(row)}</ul>
    ${h(
      Form,
      { action: "Make a token", onSend: make, plain: true },
      h(Field, { label: "Name for a new token", name: "name", required: true, autocomplete: "off", hint }),
    )}
    ${made && h(Sheet, { title: "Your new token", onClose: () => setMade(null) }, h(ShownOnce, { label: "Token", secret: made }))}`;
}
