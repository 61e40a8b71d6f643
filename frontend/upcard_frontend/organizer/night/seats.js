import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { drawsCards, entrantWords } from "../../league/format.js";
import { useState } from "../../vendor/hooks.js";
import { showSheet } from "../sheets.js";
import { seatedIn, standingIn } from "./night.js";
import { PaperGameSheet } from "./paper-game.js";
import { RecordDraw } from "./real-cards.js";
import { DrawTheRest, LateTeam, Leaver, Redraw, Swap } from "./seat-changes.js";

/** @import { Rules } from "../../client/shapes.js" */
/** @import { Props } from "./seat-changes.js" */

/**
 * @param {Rules} rules
 * @returns {{title: string, form: import("../../vendor/preact.js").FunctionComponent<Props>, needs: "seated" | "standing"}[]}
 */
function changesUnder(rules) {
  const { one, many } = entrantWords(rules);
  return [
    { title: `Draw for the ${many} with no seat`, form: DrawTheRest, needs: "standing" },
    {
      title: `Record a draw made ${drawsCards(rules) ? "with real cards" : "by hand"}`,
      form: RecordDraw,
      needs: "standing",
    },
    { title: `Seat a late ${one}`, form: LateTeam, needs: "seated" },
    { title: `A ${one} has left`, form: Leaver, needs: "seated" },
    { title: `Swap two ${many}`, form: Swap, needs: "seated" },
    { title: "Draw again", form: Redraw, needs: "seated" },
  ];
}

/** @param {{night: import("./night.js").Night, round: number, onClose: () => void}} props */
export function Seats({ night, round: number, onClose }) {
  const round = night.week.rounds[number - 1];
  const [chosen, choose] = useState(/** @type {ReturnType<typeof changesUnder>[number] | null} */ (null));
  if (chosen) {
    return h(
      Sheet,
      { key: chosen.title, title: chosen.title, onClose },
      h(chosen.form, { night, round, onClose }),
    );
  }

  function enterFromPaper() {
    onClose();
    showSheet(PaperGameSheet, { night, round: number });
  }

  const has = { seated: seatedIn(round).length > 0, standing: standingIn(night.week, round).length > 1 };
  return h(
    Sheet,
    { title: `Seats for game ${number}`, onClose },
    html`<div class="stack tight">
      ${changesUnder(night.week.rules)
        .filter(({ needs }) => has[needs])
        .map(
          (change) =>
            html`<button type="button" class="button" onClick=${() => choose(change)}>${change.title}</button>`,
        )}
      <button type="button" class="button" onClick=${enterFromPaper}>Enter a game played on paper</button>
    </div>`,
  );
}
