import { h, html } from "../../client/html.js";
import { Notice } from "../../kit/notice.js";
import { Empty } from "../../kit/states.js";
import { counted } from "../../league/figures.js";
import { nightName } from "../../league/tonight.js";
import { leagueOf, useResource } from "../reading.js";
import { Handovers } from "./handovers.js";
import { UndecidedPrize } from "./undecided.js";

/** @import { Live } from "../../client/live.js" */
/** @import { Ledger, Prize } from "../../client/shapes.js" */

/** @param {Live} live @param {Prize[]} prizes those of one week, or the league's */
function occasion(live, prizes) {
  const [{ week }] = prizes;
  const title = week ? nightName(leagueOf(live), { number: week, playoff: false }) : "The league’s prize";
  const misplaced =
    "The result, or who played, has changed since this was handed out. Uncheck whatever is given back.";
  return html`<section class="card stack tight" key=${title} aria-label=${title}>
    <h2>${title}</h2>
    ${prizes.some((prize) => !prize.stands) && h(Notice, { tone: "warn" }, misplaced)}
    ${h(Handovers, { live, prizes })}
  </section>`;
}

/** @param {Live} live @param {Ledger} ledger */
function ledger(live, { prizes, undecided }) {
  const questions = undecided.map((notice) => h(UndecidedPrize, { key: notice.key, live, notice }));
  if (!prizes.length && questions.length) return questions;
  if (!prizes.length)
    return h(Empty, {
      title: "Nothing has been won yet",
      message: "Prizes appear here when a night closes.",
    });
  const owed = prizes.filter((prize) => !prize.handed_at).length;
  const newestFirst = [...new Set(prizes.map((prize) => prize.week))].reverse();
  return html`${questions}<p class="muted" role="status">
      ${owed ? `${counted(owed, "prize")} still to hand over. Check each off as it goes.` : "Everything has been handed over."}
    </p>
    <div class="columns">${newestFirst.map((week) =>
      occasion(
        live,
        prizes.filter((prize) => prize.week === week),
      ),
    )}</div>`;
}

/** @param {import("../shapes.js").ScreenProps} props */
export default function Prizes({ live }) {
  const { answer, meanwhile } = useResource(live, "prizes");
  return html`<h1>Prizes</h1>${answer ? ledger(live, answer) : meanwhile}`;
}
