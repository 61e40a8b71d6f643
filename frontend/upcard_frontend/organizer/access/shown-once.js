import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";

/** A secret to copy, which the server cannot show again. @param {{label: string, secret: string}} props */
export function ShownOnce({ label, secret }) {
  const [copied, setCopied] = useState(false);

  /** Plain http has no clipboard API. @param {{currentTarget: HTMLElement}} event */
  function copy({ currentTarget }) {
    currentTarget.parentElement?.querySelector("input")?.select();
    setCopied(document.execCommand("copy"));
  }

  return html`<div class="stack tight">
    ${h(Field, { label, value: secret, readonly: true, hint: "Copy it now: it is not shown again." })}
    <button type="button" class="button primary" aria-live="polite" onClick=${copy}>${copied ? "Copied" : "Copy"}</button>
  </div>`;
}
