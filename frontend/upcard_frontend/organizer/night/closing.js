import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { navigate } from "../../client/router.js";
import { Sheet } from "../../kit/sheet.js";
import { awaiting } from "../../kit/states.js";
import { counted } from "../../league/figures.js";
import { hasBegun } from "../../league/rounds.js";
import { leagueLink } from "../links.js";
import { sendStep } from "../sending.js";
import { useWriting } from "../writing.js";
import { GameRow } from "./game-row.js";
import { CardsDrawn } from "./high-card.js";
import { Notices } from "./needs-you.js";
import { unfinished } from "./night.js";

/** @import { ClosingCheck, Notice } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** What the organizer agrees to by closing. @param {ClosingCheck} check */
const gist = ({ doubts, winner, champion }) =>
  JSON.stringify([doubts.map(({ key }) => key), winner?.team, champion]);

/** Shows what keeps the night open, what is doubtful and who would win, and then asks. @param {{night: Night, onClose: () => void}} props */
export function Closing({ night, onClose }) {
  const { live, league, week, path, name } = night;
  const { answer, error, retry } = useReading(`${path}/closing`, { revision: week });
  const { write, busy, problem } = useWriting(live);
  const sheet = { title: "The end of the night", closeLabel: "Not yet", onClose };
  if (!answer) return h(Sheet, sheet, awaiting(error, retry));

  /** @type {ClosingCheck} */
  const { obstacles, doubts, winner, champion } = answer;
  const played = week.rounds.filter(hasBegun).length;
  const isCutShort = played < week.rounds.length && !week.playoff;
  const winning = champion ?? winner?.team;

  async function close() {
    if (gist(await request("GET", `${path}/closing`)) !== gist(answer)) {
      retry();
      throw new Error("Something has just changed. Look again before you close.");
    }
    await request("POST", `${path}/close`, { body: {} });
    onClose();
    // Another night may be due today, and the winner should stay on the screen.
    navigate(leagueLink(league.slug, `week/${week.number}`));
  }

  return h(
    Sheet,
    sheet,
    html`${isCutShort && html`<p>The night ends after ${counted(played, "game")}. The rest count for nobody.</p>`}
      ${h(CardsDrawn, { live, path, draws: week.card_draws })}
      ${obstacles.length > 0 && h(Obstacles, { night, obstacles })}
      ${h(Notices, { night, title: "Check before closing", notices: doubts })}
      ${
        !obstacles.length &&
        winning &&
        html`<p class="winner-to-be" role="status">
          <strong>${name(winning)}</strong> will ${champion ? "be the playoff champion" : "win the night"}. ${winner?.reason}
        </p>`
      }
      ${problem}
      ${
        obstacles.length
          ? html`<p class="muted small" role="status">The night can close once these are settled.</p>`
          : html`<button type="button" class="button big ${doubts.length ? "" : "primary"}" disabled=${busy} onClick=${() => write(close)}>
              ${doubts.length ? "Close the night anyway" : "Close the night"}
            </button>`
      }`,
  );
}

/** @param {{night: Night, obstacles: Notice[]}} props */
function Obstacles({ night, obstacles }) {
  const { write, busy, problem } = useWriting(night.live);
  const games = night.week.rounds.flatMap(unfinished);
  const notices = obstacles.filter((notice) => !games.some(({ id }) => id === notice.game));
  const timeUp = games.filter(({ status }) => status === "time_up");
  const unseated = obstacles.filter(({ kind }) => kind === "unaccounted");

  async function acceptAll() {
    for (const { id, score } of timeUp)
      if (!(await sendStep("POST", `/api/v1/games/${id}/accept`, { score }))) return;
  }
  async function markAllAbsent() {
    for (const { round, teams } of unseated) {
      const body = { action: "absent", team: teams[0] };
      if (!(await sendStep("POST", `${night.path}/rounds/${round}/seating`, body))) return;
    }
  }
  /** @param {string} label @param {() => Promise<void>} work */
  const button = (label, work) =>
    html`<button type="button" class="button" disabled=${busy} onClick=${() => write(work)}>${label}</button>`;

  return html`${
    games.length > 0 &&
    html`<p>These have no result yet. Tap one to type its score.</p>
      <div class="game-rows">${games.map((game) => h(GameRow, { key: game.id, night, game, withRound: true }))}</div>`
  }
    ${timeUp.length > 0 && button(`Accept ${counted(timeUp.length, "score")} at time`, acceptAll)}
    ${h(Notices, { night, title: "Settle first", notices })}
    ${unseated.length > 1 && button("Count everyone unseated as absent", markAllAbsent)}
    ${problem}`;
}
