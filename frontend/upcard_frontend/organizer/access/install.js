import { h, html } from "../../client/html.js";
import { PublicAddress } from "./public-address.js";
import { Restore } from "./restore.js";
import { Tokens } from "./tokens.js";

/** What only the owner looks after. */
export default function Install() {
  return html`<h1>Backup and address</h1>
    <div class="columns">
      <div class="stack">
        <section class="card stack">
          <h2>Backup</h2>
          <p class="muted">One file with every league in it, contacts and passes too. Keep it somewhere private.</p>
          <a class="button primary" href="/api/v1/backup" download>Download a backup</a>
          ${h(Restore, {})}
        </section>
        <section class="card stack"><h2>Address for phones</h2>${h(PublicAddress, {})}</section>
      </div>
      <section class="card stack"><h2>Sign-ins and tokens</h2>${h(Tokens, {})}</section>
    </div>`;
}
