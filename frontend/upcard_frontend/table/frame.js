import { isUnsent } from "../cards/card.js";
import { cards, storeFailed } from "../cards/store.js";
import { needsALook } from "../cards/sync.js";
import { h, html } from "../client/html.js";
import { fetchFailed, isKept, later } from "./later.js";
import { open, sheet } from "./phone/open-sheet.js";
import { passes } from "./phone/passes.js";
import { question } from "./phone/questions.js";
import { steadied } from "./steady.js";

/** @import { GameAtTable, Night, Prompt, Turn } from "./phone/shapes.js" */

const sheets = later(() => import("./sheets/index.js"));

/**
 * The felt that every screen of the table lies on: the bar across the top, and any open sheet.
 * @param {{title: string, subtitle: string, night?: Night, turn?: Turn, table?: GameAtTable, clock?: unknown, children?: unknown}} props
 */
export function Frame({ title, subtitle, night, turn, table, clock, children }) {
  // A sheet gives way to a question, and comes back after it.
  const Sheets = sheet.value && !question.value && sheets()?.Sheets;
  const heading = html`<strong>${title}</strong><small>${subtitle}</small>`;
  return html`<main class="felt baize" ...${steadied()}>
      <header class="bar">
        <h1>${night ? html`<button class="bar-button opens" onClick=${() => open("tonight")}>${heading}</button>` : html`<span class="bar-button">${heading}</span>`}</h1>
        <div>${clock}</div>
        ${(table || passes.value.length > 0) && h(SyncState, { quick: table?.card.keeper === "quick" })}
      </header>
      ${storeFailed.value && html`<p class="strip" role="alert">This phone can’t store hands. Keep this page open${night ? ": it still sends them" : ""}.</p>`}
      ${fetchFailed.value && html`<p class="strip" role="alert">Part of Upcard hasn’t been downloaded. Reload once you have a signal; your hands are safe.</p>`}
      ${children}
    </main>
    <div ...${steadied()}>${Sheets && h(Sheets, { night, turn, table })}</div>`;
}

/** Always one of three: sent, saved on this phone, or needs a look. @param {{quick: boolean}} props */
function SyncState({ quick }) {
  const own = quick ? [] : cards.value.filter((card) => card.keeper === "table");
  const waiting = own.filter(isUnsent).length;
  const trouble =
    own.some(needsALook) || (storeFailed.value && (quick || waiting)) || (!quick && passes.value[0]?.revoked);
  const [state, words] = trouble
    ? ["look", "Needs a look"]
    : waiting || quick
      ? ["saved", "Saved on this phone"]
      : ["sent", "Sent"];
  const readiness = isKept.value ? "Works offline" : "Not yet kept offline";
  const note =
    !trouble && (waiting ? `${waiting} ${waiting === 1 ? "game waits" : "games wait"}` : readiness);
  return html`<button class="bar-button sync ${state}" onClick=${() => open("sync")}><strong>${words}</strong> ${note && html`<small>${note}</small>`}</button>`;
}

/** The one thing that the table most needs to be told. @param {{prompt: Prompt | null | undefined}} props */
export function PromptLine({ prompt }) {
  return html`<div role="status">
    ${
      prompt &&
      html`<div class="prompt ${prompt.tone ?? ""}">
        <p>${prompt.text}</p>
        ${(prompt.choices ?? [prompt.action]).map((action) => action && html`<button class="button" onClick=${action.run}>${action.label}</button>`)}
      </div>`
    }
  </div>`;
}
