import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { useState } from "../../vendor/hooks.js";
import { seatedIn, standingIn } from "./night.js";
import { RecordDraw } from "./real-cards.js";
import { LateTeam, Leaver, PlayedOnPaper, Redraw, Swap } from "./seat-changes.js";

/** @import { Props } from "./seat-changes.js" */

/** @type {{title: string, form: import("../../vendor/preact.js").FunctionComponent<Props>, needs?: "seated" | "standing"}[]} */
const CHANGES = [
  { title: "Record a draw made with real cards", form: RecordDraw, needs: "standing" },
  { title: "Seat a late team", form: LateTeam, needs: "seated" },
  { title: "A team has left", form: Leaver, needs: "seated" },
  { title: "Swap two teams", form: Swap, needs: "seated" },
  { title: "Enter a game played on paper", form: PlayedOnPaper },
  { title: "Draw again", form: Redraw, needs: "seated" },
];

/** @param {Props} props */
export function Seats(props) {
  const { night, round, onClose } = props;
  const [chosen, choose] = useState(/** @type {(typeof CHANGES)[number] | null} */ (null));
  if (chosen) return h(Sheet, { key: chosen.title, title: chosen.title, onClose }, h(chosen.form, props));

  const has = { seated: seatedIn(round).length > 0, standing: standingIn(night.week, round).length > 1 };
  return h(
    Sheet,
    { title: `Seats for game ${round.number}`, onClose },
    html`<div class="stack tight">
      ${CHANGES.filter(({ needs }) => !needs || has[needs]).map(
        (change) =>
          html`<button type="button" class="button" onClick=${() => choose(change)}>${change.title}</button>`,
      )}
    </div>`,
  );
}
