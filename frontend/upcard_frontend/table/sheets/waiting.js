import { isUnsent } from "../../cards/card.js";
import { cards, storeFailed } from "../../cards/store.js";
import { needsALook } from "../../cards/sync.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { Notice } from "../../kit/notice.js";
import { isSingleNight } from "../../league/format.js";
import { involves } from "../../league/rounds.js";
import { onSide, SIDES } from "../../league/sides.js";
import { isKept } from "../later.js";
import { putAside } from "../phone/moving.js";
import { partnership } from "../phone/night.js";
import { open } from "../phone/open-sheet.js";
import { passes, sending } from "../phone/passes.js";
import { goTo } from "../phone/position.js";

/** @import { Card } from "../../cards/shapes.js" */
/** @import { Night } from "../phone/shapes.js" */

/** What has become of a scorecard, and what to do about it. @param {Card} card */
function advice(card) {
  const { refused, answer } = card;
  if (card.withdrawn) return "Taken back. The server is told when there’s a signal.";
  if (!needsALook(card))
    return storeFailed.value
      ? "Not sent yet. Keep this page open."
      : "Saved on this phone. It goes by itself when there’s a signal.";
  if (!isUnsent(card) || !refused)
    return `${answer?.detail ?? "It doesn’t fit the night."} The organizer has this scorecard, and decides.`;
  if (refused.status === 401) return "Its pass no longer works. It goes as soon as this phone has a new one.";
  if (refused.status === 403)
    return "This pass can’t score that game. Use either team’s pass, or fix the teams.";
  return `${refused.message} It’s safe on this phone: fix the game, or show this to the organizer.`;
}

/** @param {Card} card */
async function giveUp(card) {
  const message = "The server doesn’t have it. Give the organizer its score first.";
  if (
    isUnsent(card) &&
    !(await confirm({ title: "Give up on this scorecard?", message, action: "Give up on it", danger: true }))
  )
    return;
  await putAside(card);
}

function readiness() {
  if (!isKept.value)
    return "Upcard isn’t kept on this phone yet. You can score with no signal, but don’t reload.";
  return isSecureContext
    ? "Upcard is kept on this phone, and opens with no signal."
    : "Upcard is kept on this phone. With no signal, open it again rather than reloading.";
}

/** What lies behind "sent", "saved on this phone" and "needs a look". @param {{night?: Night, quick: boolean}} props */
export function Waiting({ night, quick }) {
  const cannotStore =
    storeFailed.value &&
    h(
      Notice,
      { tone: "bad", title: "This phone can’t store hands" },
      "It may be in private browsing, or full. Hands that haven’t been sent are lost if this page closes.",
    );
  if (quick) return cannotStore || html`<p>A quick game stays on this phone, and is sent nowhere.</p>`;

  const listed = cards.value
    .filter((card) => card.keeper === "table" && (isUnsent(card) || needsALook(card)))
    .sort((x, y) => x.week - y.week || x.round - y.round);
  const wantsPass =
    passes.value[0]?.revoked || listed.some(({ refused }) => [401, 403].includes(refused?.status ?? 0));
  function tryNow() {
    sending.sendAgain(listed);
    sending.sendNow();
  }

  /** @param {Card} card */
  function entry(card) {
    const known = night?.league.slug === card.league ? night : null;
    const named = (/** @type {number[]} */ ids) =>
      known && ids.length ? partnership(known, ids).name : "nobody (the bye)";
    const names = known ? SIDES.map((side) => named(onSide(card, side))).join(" vs. ") : "Another league";
    return html`<li class="stack tight">
      <strong>${known && isSingleNight(known.rules) ? "" : `Week ${card.week}, `}Game ${card.round}: ${names}</strong>
      <p class="small">${advice(card)}</p>
      ${known && needsALook(card) && involves(card, known.team) && html`<button class="button" onClick=${() => goTo(card)}>Open Game ${card.round}</button>`}
      ${needsALook(card) && card.refused?.status !== 401 && html`<button class="button quiet" onClick=${() => giveUp(card)}>${isUnsent(card) ? "Give up on this scorecard" : "Leave it with the organizer"}</button>`}
    </li>`;
  }

  return html`${cannotStore}
    ${listed.length ? html`<ul class="list">${listed.map(entry)}</ul>` : h(Notice, { tone: "good" }, "Everything on this phone has been sent.")}
    ${wantsPass && html`<button class="button primary" onClick=${() => open("pass")}>Get a new pass</button>`}
    ${listed.some(isUnsent) && html`<button class="button" onClick=${tryNow}>Try sending now</button>`}
    <p class="muted small">${readiness()}</p>`;
}
