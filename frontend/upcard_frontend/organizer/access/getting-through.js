import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Notice } from "../../kit/notice.js";
import { useEffect } from "../../vendor/hooks.js";
import { refreshSession, session } from "../session.js";
import { useWriting } from "../writing.js";

/** @import { Address, Network } from "../../client/shapes.js" */

export const ADDRESS = "/api/v1/address";
const LOOK_EVERY = 2000;
const ONLY_HERE = ["localhost", "127.0.0.1", "[::1]"];
const KINDS = { wifi: "Wi-Fi", wired: "Cable", other: "Another network", virtual: "Virtual network" };

/** @param {Address} address */
const isOnlyHere = ({ in_use }) => ONLY_HERE.includes(new URL(in_use).hostname);

/** The address for phones, read again and again until one has got through. Only the owner may read it. */
export function useAddress() {
  const reading = useReading(session.value?.owner ? ADDRESS : null, { revision: session.value });
  /** @type {Address | null} */
  const address = reading.answer;
  const waiting = address && !address.first_phone && (address.networks.length > 0 || isOnlyHere(address));
  useEffect(() => {
    const timer = waiting ? setInterval(reading.retry, LOOK_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [waiting]);
  return { ...reading, address };
}

/** Whether phones can reach a laptop, and what to try if they cannot. On a host it is nothing. @param {{address: Address}} props */
export function GettingThrough({ address }) {
  const { write, busy, problem } = useWriting();
  const { networks, in_use, first_phone } = address;

  /** @param {string} method @param {string} path @param {unknown} [body] */
  const send = (method, path, body) =>
    write(async () => {
      await request(method, `${ADDRESS}/${path}`, { body });
      await refreshSession().catch(() => {}); // the server may be restarting already
    });

  /** @param {Network} network */
  const choice = ({ address, kind, name }) => html`<li class="access-row">
    <div><strong>${KINDS[kind]}</strong><p class="muted small">${address} · ${name}</p></div>
    <button type="button" class="button small" aria-label="Use ${address}" onClick=${() => send("PUT", "machine", { address })}>Use this</button>
  </li>`;
  const others = networks.filter((network) => network.address !== in_use);
  const choices = others.length > 0 && html`<ul class="list">${others.map(choice)}</ul>${problem}`;

  /** @param {string} title @param {unknown} advice */
  const warning = (title, advice) =>
    h(Notice, { tone: "warn", title }, html`<div class="stack tight">${advice}</div>`);

  if (address.can_let_phones_in) {
    const button = html`<button type="button" class="button" aria-disabled=${busy} onClick=${() => send("POST", "phones")}>Let phones in</button>`;
    return warning("Only this computer can reach Upcard", [button, problem]);
  }
  if (!networks.length) {
    const advice = html`<p>Join the Wi-Fi that the players will use. If you ran <code>upcard serve</code>, add <code>--host 0.0.0.0</code>.</p>`;
    return isOnlyHere(address) && warning("Phones can’t reach this address", advice);
  }
  if (!address.public_address && others.length === networks.length)
    return warning("Which network are the phones on?", choices);

  return html`${first_phone ? h(Notice, { tone: "good" }, `A phone has got through (${first_phone}).`) : h(Notice, {}, "No phone has got through yet.")}
    ${!address.public_address && html`<p class="small">Passes work only on this network. If you will play somewhere else, join its Wi-Fi before you print them.</p>`}
    <details>
      <summary>If a phone can’t get through</summary>
      <div class="stack tight">
        <p>Put it on the same Wi-Fi as this computer. A guest network may keep devices apart: then use the staff’s, or a phone’s hotspot.</p>
        <p>If this computer’s firewall asks about Python, allow it on private and public networks.</p>
        ${choices && html`<p>Or the phones may be on another of this computer’s networks. After a change, print the passes again.</p>${choices}`}
      </div>
    </details>`;
}
