import { request } from "../client/api.js";
import { h, html } from "../client/html.js";
import { Field } from "../kit/field.js";
import { useState } from "../vendor/hooks.js";
import { FaceCard } from "./face-card.js";
import { open } from "./phone/open-sheet.js";
import { passes, takePass } from "./phone/passes.js";

/** The first screen of a phone with no pass. */
export function Join() {
  const title = passes.value.length ? "That pass no longer works" : "Take a seat";
  return html`<div class="between announcement">
    ${h(FaceCard, { suit: "H", label: "Your pass" }, html`<h2>${title}</h2>`, h(CodeForm, null))}
    <a class="button" href="/quick">No league? Play a quick game</a>
  </div>`;
}

/** For when there is no camera, or the QR code opens in another browser than the installed app. */
export function CodeForm() {
  const [code, setCode] = useState("");
  const [error, setError] = useState("");

  /** @param {Event} event */
  async function redeem(event) {
    event.preventDefault();
    if (!code.trim()) return setError("Type the code that is printed beside the QR code.");
    try {
      const { token } = await request("POST", "/api/v1/passes/redeem", { body: { code: code.trim() } });
      await takePass(token);
      open(null);
    } catch (failure) {
      setError(/** @type {Error} */ (failure).message);
    }
  }

  return html`<form class="stack code-form" onSubmit=${redeem}>
    <p>Scan your team pass with the camera, or type its code. The organizer has the passes.</p>
    ${h(Field, { label: "Pass code", value: code, onInput: setCode, error, autocapitalize: "characters", autocomplete: "off", autocorrect: "off", spellcheck: false, maxlength: 32 })}
    <button class="button primary big">Use this pass</button>
  </form>`;
}
