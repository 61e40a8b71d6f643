import { request } from "../../client/api.js";
import { html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { toast } from "../../kit/toast.js";
import { refreshSession } from "../session.js";
import { useWriting } from "../writing.js";

/** @import { KeptLeague, Restore as Contents } from "../../client/shapes.js" */

const PATH = "/api/v1/backup";
const PATIENCE = 600_000;
const MOST_LISTED = 5;

/** @param {string} title @param {KeptLeague[]} leagues */
function listed(title, leagues) {
  const rows = leagues.slice(0, MOST_LISTED).map(({ name, changed_at }) => {
    const when = new Date(changed_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return html`<p>${name} <span class="muted small">last changed ${when}</span></p>`;
  });
  const more = leagues.length - rows.length;
  return html`<div><strong>${title}</strong>${rows.length ? rows : html`<p>No leagues</p>`}${more > 0 && html`<p>and ${more} more</p>`}</div>`;
}

/** @param {Contents} contents */
const isWanted = ({ restored, replaced }) =>
  confirm({
    title: "Replace everything with this backup?",
    message: html`${listed("The backup has", restored)} ${listed("It replaces", replaced)}
      <p>Every result entered since the backup was made is removed. Passwords and passes go back to the backup’s, so you may have to sign in with the password that you had then.</p>
      <p>To be able to change your mind, first <a href=${PATH} download>download a backup</a> of what is here now.</p>`,
    action: "Replace everything",
    danger: true,
  });

/** Checks a backup, says what it would replace, and asks. */
export function Restore() {
  const { write, busy, problem } = useWriting();

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function restore({ currentTarget: input }) {
    const upload = { body: input.files?.[0], timeout: PATIENCE };
    if (!upload.body) return;
    await write(async () => {
      if (!(await isWanted(await request("PUT", `${PATH}?preview=true`, upload)))) return;
      await request("PUT", PATH, upload);
      toast("The backup is restored");
      await refreshSession();
    });
    input.value = ""; // so that the same file can be chosen again
  }

  return html`<label class="button restore" aria-busy=${busy}>
      ${busy ? "Working…" : "Restore a backup"}
      <input class="visually-hidden" type="file" onChange=${restore} />
    </label>
    ${problem}`;
}
