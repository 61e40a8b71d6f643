import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { navigate } from "../../client/router.js";
import { confirm } from "../../kit/confirm.js";
import { Field } from "../../kit/field.js";
import { Qr } from "../../kit/qr.js";
import { Sheet } from "../../kit/sheet.js";
import { awaiting, Empty } from "../../kit/states.js";
import { useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { useWriting } from "../writing.js";
import { Form } from "./form.js";
import { onDay, Removable } from "./removable.js";
import { ShownOnce } from "./shown-once.js";

/** @import { NewInvitation } from "../../client/shapes.js" */

/** @param {NewInvitation} invitation @param {() => void} onClose */
const invitationSheet = ({ name, url, qr }, onClose) =>
  h(
    Sheet,
    { title: `Invitation for ${name}`, onClose },
    html`<p>Let them scan this, or send them the link. It works once, for a week.</p>
      <div class="to-scan">${h(Qr, { src: qr, label: "QR code of the invitation" })}</div>
      ${h(ShownOnce, { label: "Link", secret: url })}`,
  );

/** @param {import("../shapes.js").ScreenProps} props */
export default function CoOrganizers({ slug, live }) {
  const league = leaguePath(slug);
  const { answer, error, retry } = useReading(`${league}/organizers`, {
    revision: live.league.value?.revision,
  });
  const { write, problem } = useWriting();
  const [invitation, setInvitation] = useState(/** @type {NewInvitation | null} */ (null));

  /** @param {Record<string, string>} body */
  async function invite(body) {
    setInvitation(await request("POST", `${league}/invitations`, { body }));
    retry();
  }

  /** @param {string} name of a co-organizer who has just been removed */
  async function offerNewPasses(name) {
    retry();
    const message = `${name} could see every pass, and a pass can still enter scores. New ones stop the old ones at once, so you would print and hand them out again.`;
    const question = {
      title: "Make new passes?",
      message,
      action: "Make new passes",
      cancel: "Keep the old ones",
    };
    if (!(await confirm(question))) return;
    if (await write(() => request("POST", `${league}/passes/reissue`))) navigate(leagueLink(slug, "passes"));
  }

  /** @param {{id: number, name: string}} organizer */
  const appointed = ({ id, name }) =>
    h(Removable, {
      key: `organizer ${id}`,
      name,
      about: "Co-organizer",
      action: "Remove",
      warning: "They lose this league at once. What they did stays in the activity log.",
      path: `${league}/organizers/${id}`,
      onGone: () => offerNewPasses(name),
    });

  /** @param {NewInvitation} waiting */
  const invited = ({ id, name, expires_at }) =>
    h(Removable, {
      key: `invitation ${id}`,
      name,
      about: `Invited. The link works until ${onDay(expires_at)}.`,
      action: "Uninvite",
      warning: "Their link stops working.",
      path: `${league}/invitations/${id}`,
      onGone: retry,
    });

  function list() {
    if (!answer) return awaiting(error, retry);
    const rows = [...answer.organizers.map(appointed), ...answer.invitations.map(invited)];
    if (rows.length) return html`<ul class="card list access-list">${rows}</ul>`;
    return h(Empty, {
      title: "Just you so far",
      message: "Invite someone, and the league can play on a night when you are away.",
    });
  }

  return html`<h1>Co-organizers</h1>${problem}
    <div class="columns">
      ${list()}
      <section class="card stack">
        <h2>Invite someone</h2>
        <p class="muted">They can run this league as you do. They cannot delete it, invite others or run your other leagues.</p>
        ${h(Form, { action: "Make a link", onSend: invite }, h(Field, { label: "Their name", name: "name", required: true, autocomplete: "off" }))}
      </section>
    </div>
    ${invitation && invitationSheet(invitation, () => setInvitation(null))}`;
}
