import { leaguePath, Refusal } from "../client/api.js";
import { h, html } from "../client/html.js";
import { useReading } from "../client/reading.js";
import { Notice } from "../kit/notice.js";
import { Qr } from "../kit/qr.js";
import { awaiting, Empty } from "../kit/states.js";

/** @import { League, Pass } from "../client/shapes.js" */

const THIS_MACHINE_ONLY = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * Gets the league's passes, making any that are missing, and lays them out with `sheets`.
 * @param {{league: League, sheets: (passes: Pass[]) => unknown}} props
 */
export function WithPasses({ league, sheets }) {
  const path = `${leaguePath(league.slug)}/passes/sheet`;
  const { answer, error, retry } = useReading(path, { revision: JSON.stringify(league.teams), body: {} });

  if (error instanceof Refusal && [401, 403].includes(error.status)) {
    const message = "A pass lets a phone keep score, so only this league’s organizer can print them.";
    return h(
      Empty,
      { title: "Sign in to print passes", message },
      html`<a class="button" href="/organizer/${league.slug}">Sign in</a>`,
    );
  }
  if (!answer) return awaiting(error, retry);
  /** @type {Pass[]} */
  const passes = answer.passes;
  const unreachable = passes.some(({ url }) => THIS_MACHINE_ONLY.test(new URL(url).hostname));
  return html`${unreachable && loopbackWarning()}${sheets(passes)}`;
}

const loopbackWarning = () => html`<div class="screen-only">
  ${h(
    Notice,
    { tone: "warn", title: "Phones can’t open these codes" },
    html`They point at this computer alone. Start Upcard with <code>--host 0.0.0.0</code>, and print from the address that it shows.`,
  )}
</div>`;

/** A pass both ways: to scan, and to type. @param {Pass} pass */
export const scanOrType = ({ qr, code, url }) => html`<div class="pass">
  ${h(Qr, { src: qr, code, label: "QR code of the pass" })}
  <p><b>Scan to keep score.</b> Or type the code at <b class="pass-address">${new URL(url).host}<wbr />/table</b></p>
</div>`;
