import { Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { Notice } from "../../kit/notice.js";
import { Sheet } from "../../kit/sheet.js";
import { counted } from "../../league/figures.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { leagueLink } from "../links.js";
import { useWriting } from "../requests.js";
import { GameRow } from "./game-row.js";
import { GameSheet } from "./game-sheet.js";
import { CardsDrawn, HighCard } from "./high-card.js";
import { NeedsYou } from "./needs-you.js";
import { hasBegun, roundName, unfinished } from "./night.js";

/** Closes the night, or shows all that stands in the way. @param {{night: import("./night.js").Night, onClose: () => void}} props */
export function Closing({ night, onClose }) {
  const { live, league, week, path, name } = night;
  const { write, busy, error, problem } = useWriting(live);
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const played = week.rounds.filter(hasBegun).length;
  const isCutShort = played < week.rounds.length;

  /** @param {object} accepting */
  const close = (accepting) =>
    write(async () => {
      await request("POST", `${path}/close`, { body: accepting });
      // Tonight moves on to next week, and the winner should stay on the screen.
      navigate(leagueLink(league.slug, `week/${week.number}`));
    });
  useEffect(() => {
    if (!isCutShort) close({});
  }, []);

  const games = week.rounds.flatMap(unfinished);
  const timeUp = games.filter((game) => game.status === "time_up");
  const questions = week.needs_attention.filter(
    (item) => item.blocks_close && item.kind !== "level" && !games.some(({ id }) => id === item.game),
  );
  const isUnaccounted = week.rounds.some((round) => round.unaccounted.length > 0);
  const isBlocked = games.length + questions.length > 0;
  const refusal = error instanceof Refusal && error.status === 409 ? error : null;
  const isTied = !isBlocked && week.level.length > 0;
  /** @type {string[]} */
  const silent = (isBlocked && refusal?.fields.silent) || [];
  const game = games.find(({ id }) => id === opened);

  /** @param {string} label @param {object} accepting @param {string} [look] */
  const button = (label, accepting, look = "") =>
    html`<button type="button" class="button ${look}" disabled=${busy} onClick=${() => close(accepting)}>${label}</button>`;

  return h(
    Sheet,
    { title: "Close the night", onClose },
    html`${isCutShort && !week.playoff && html`<p>The night ends after ${counted(played, "game")}. The rest count for nobody.</p>`}
      ${
        silent.length > 0 &&
        h(
          Notice,
          { tone: "warn", title: "Silent tables" },
          silent.map((sentence) => html`<p>${sentence}</p>`),
        )
      }
      ${
        games.length > 0 &&
        html`<p>These have no result yet. Tap one to type its score.</p>
          <div class="game-rows">
            ${games.map((each) => h(GameRow, { key: each.id, night, game: each, prefix: `${roundName(week, each.round)} · `, onOpen: () => open(each.id) }))}
          </div>`
      }
      ${timeUp.length > 0 && button(`Accept ${counted(timeUp.length, "score")} at time`, { accept_time_up: true })}
      ${h(NeedsYou, { night, items: questions })}
      ${isUnaccounted && button("Count every unseated team as absent", { accept_absences: true })}
      ${!isBlocked && h(CardsDrawn, { draws: week.card_draws, name })}
      ${isTied && html`<h3>Tied for the prize</h3>${h(HighCard, { live, path, teams: week.level, draws: week.card_draws, name })}`}
      ${!isBlocked && week.winner && html`<p role="status"><strong>${name(week.winner.team)}</strong> will win the night.</p>`}
      ${refusal && played > 0 ? isBlocked && html`<p class="muted small" role="status">The night can close once these are settled.</p>` : problem}
      ${!isTied && button("Close the night", {}, isBlocked ? "" : "primary big")}
      ${game && h(GameSheet, { night, game, onClose: () => open(null) })}`,
  );
}
