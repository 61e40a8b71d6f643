import { html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { awaiting } from "../../kit/states.js";
import { counted } from "../../league/figures.js";
import { timeOfDay } from "../../league/times.js";
import { whosePhones } from "./phones.js";

/** @import { Game, History as Past } from "../../client/shapes.js" */

/** Newest first. @param {Past} past @param {(team: number) => string} name */
function entries({ cards, activity }, name) {
  const latest = [...new Map(cards.map((version) => [version.card, version])).values()];
  const phones = whosePhones(latest, name);
  const received = cards.map(({ card, received_at, device, score, lines, done }) => {
    const hands = lines.filter(({ kind }) => kind !== "score").length;
    const how = lines[lines.length - 1]?.kind === "score" ? "typed in" : `after ${counted(hands, "hand")}`;
    return {
      at: received_at,
      who: `${phones[latest.findIndex((each) => each.card === card)]} · ${device}`,
      what: `${score.a}–${score.b} ${how}${done ? ", confirmed" : ""}`,
    };
  });
  return [...received, ...activity].sort((x, y) => Date.parse(x.at) - Date.parse(y.at)).reverse();
}

/** Every version of every scorecard, and all that the organizer did. @param {{night: import("./night.js").Night, game: Game}} props */
export function History({ night: { league, week, name }, game }) {
  const { answer, error, retry } = useReading(`/api/v1/games/${game.id}/history`, {
    revision: week.revision,
  });
  if (!answer) return awaiting(error, retry);
  const past = entries(answer, name);
  if (!past.length) return html`<p class="muted">Nothing has been entered for this game.</p>`;
  return html`<ol class="list game-history">
    ${past.map(
      ({ at, who, what }) => html`<li>
        <time class="muted small" datetime=${at}>${timeOfDay(at, league.timezone)}</time>
        <span>${what}<small class="muted">${who}</small></span>
      </li>`,
    )}
  </ol>
  ${answer.earlier > 0 && html`<p class="muted small">${counted(answer.earlier, "earlier version")} would not fit here.</p>`}`;
}
