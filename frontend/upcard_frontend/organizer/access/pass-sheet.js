import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { ShownPass } from "../pass.js";
import { useWriting } from "../writing.js";

/** @import { Pass } from "../../client/shapes.js" */

const NO_HAND_IS_LOST =
  "This code stops working at once, in print too. Phones that use it keep their hands, and send them once they have a new pass.";

/**
 * One pass, big enough to scan. `onChange` gets its replacement, or null to close.
 * @param {{pass: Pass, title: string, path: string, onChange: (pass: Pass | null) => void}} props
 */
export function PassSheet({ pass, title, path, onChange }) {
  const { write, problem } = useWriting();

  /** @param {string} action @param {() => Promise<void>} work */
  const ifSure = (action, work) => () =>
    write(async () => {
      const question = { title: `${action} ${pass.code}?`, message: NO_HAND_IS_LOST, action, danger: true };
      return (await confirm(question)) && work();
    });
  const replace = ifSure("Replace", async () => onChange(await request("POST", `${path}/reissue`)));
  const revoke = ifSure("Revoke", async () => {
    await request("DELETE", path);
    onChange(null);
    toast("Pass revoked");
  });

  return h(
    Sheet,
    { title, onClose: () => onChange(null) },
    html`${h(ShownPass, { pass })}
      ${problem}
      <div class="row">
        <button type="button" class="button grow" onClick=${replace}>Replace it</button>
        <button type="button" class="button danger grow" onClick=${revoke}>Revoke it</button>
      </div>`,
  );
}
