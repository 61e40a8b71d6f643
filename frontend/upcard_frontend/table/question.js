import { h, html } from "../client/html.js";
import { actionButton, FaceCard } from "./face-card.js";
import { answer } from "./phone/questions.js";
import { useSettling } from "./steady.js";

/** @import { Asked } from "./phone/questions.js" */

/** @param {{asked: Asked}} props */
export function Question({ asked }) {
  // A press that is already on its way was meant for what was here before.
  useSettling(asked);
  const { title, lines, answers, afresh } = asked;
  return h(
    FaceCard,
    { label: title, kind: "question" },
    html`<div role="alert">
        ${afresh && html`<p class="eyebrow">This has just changed</p>`}
        <h2>${title}</h2>
        ${lines.map((line) => html`<p class="small">${line}</p>`)}
      </div>
      ${answers.map(({ label, step }) => actionButton({ label, run: () => answer(asked, step) }, ""))}`,
  );
}
