import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { refreshSession, session } from "../session.js";
import { Form } from "./form.js";

async function acceptMove() {
  await request("POST", "/api/v1/address/accept");
  await refreshSession();
}

/** @param {{was: string, now: string}} move @param {boolean} owner */
const moved = ({ was, now }, owner) =>
  h(
    Notice,
    { tone: "warn", title: "This computer’s address has changed" },
    html`<div class="stack tight">
      <p>
        It was <b>${was}</b> and is now <b>${now}</b>. Printed QR codes no longer work, and hands that a phone
        has not sent are waiting for the old address. Get that back if you can, by joining the same Wi-Fi as
        before. If not, print the passes again, and type in any scores still held on phones.
      </p>
      ${owner && h(Form, { action: "Keep the new address", onSend: acceptMove, plain: true })}
    </div>`,
  );

const temporaryDisk = () =>
  h(
    Notice,
    { tone: "bad", title: "This host will wipe your leagues" },
    html`They are on a disk that is cleared at every restart. Add a PostgreSQL database on the host’s settings
      page before you go on. If you have results here, first <a href="/api/v1/backup" download>download a backup</a>.`,
  );

/** Troubles of the whole install, shown above every screen. */
export function Warnings() {
  const who = session.value;
  return html`${who?.disk_is_temporary && temporaryDisk()}${who?.moved && moved(who.moved, who.owner)}`;
}
