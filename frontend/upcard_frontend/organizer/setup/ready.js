import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Qr } from "../../kit/qr.js";
import { awaiting } from "../../kit/states.js";
import { rotates } from "../../league/format.js";
import { GettingThrough, useAddress } from "../access/getting-through.js";
import { leagueLink } from "../links.js";
import { leagueOf } from "../reading.js";
import { Steps } from "./steps.js";

/** @import { Address, Pass } from "../../client/shapes.js" */

/** @param {Pass} pass @param {Address | null} address */
function tryAPhone(pass, address) {
  const { host } = new URL(pass.url, location.href);
  return html`${h(Qr, { src: pass.qr, label: "The room pass", code: pass.code })}
    <p class="muted small centered">Or go to <strong>${host}</strong> and type the code.</p>
    ${address && h(GettingThrough, { address })}
    <a class="button" href=${pass.url} target="_blank">Try it on this device</a>`;
}

/** The end of set-up. @param {import("../shapes.js").ScreenProps} props */
export default function Ready({ slug, live }) {
  const { rules } = leagueOf(live);
  const { address } = useAddress();
  const sheet = `${leaguePath(slug)}/passes/sheet`;
  const { answer, error, retry } = useReading(sheet, { body: {}, revision: address?.in_use });
  const pass = answer?.passes.find((/** @type {Pass} */ { team }) => team === null);

  return html`<div class="stack tight">${h(Steps, { at: 2, rules })}<h1>Passes for the tables</h1></div>
    <div class="columns">
      <section class="card stack try-a-phone">
        <h2>Scan this to try a phone</h2>
        ${pass ? tryAPhone(pass, address) : awaiting(error, retry)}
      </section>
      <div class="stack">
        <section class="card stack">
          <h2>${rotates(rules) ? "Print the room pass" : "Print a pass for each team"}</h2>
          <p>Players need no account and no app store. They scan the pass once, and that phone keeps their score from then on.</p>
          <a class="button" href="/print/${slug}/passes" target="_blank">Print the passes</a>
        </section>
        <a class="button primary big" href=${leagueLink(slug)}>Go to the night</a>
      </div>
    </div>`;
}
