import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { teamName } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf } from "../reading.js";
import { sendPreviewed, sendStep } from "../sending.js";
import { useWriting } from "../writing.js";

/** @import { Live } from "../../client/live.js" */
/** @import { CardDraw as Drawn, TeamId } from "../../client/shapes.js" */

const RANKS = [
  { value: "", label: "Their card…" },
  ...["Ace", "King", "Queen", "Jack"].map((label) => ({ value: label[0], label })),
  ...["10", "9", "8", "7", "6", "5", "4", "3", "2"].map((label) => ({ value: label, label })),
];

/**
 * The cards that broke a tie. The latest can be taken back, for when one was mistyped.
 * @param {{live: Live, path: string, draws: Drawn[]}} props `path` is the week's or the league's
 */
export function CardsDrawn({ live, path, draws }) {
  const { write, busy, problem } = useWriting(live);
  const standing = draws.filter((draw) => !draw.void);
  if (!standing.length) return null;
  const latest = standing[standing.length - 1];

  const takeBack = () =>
    sendPreviewed("DELETE", `${path}/card-draws/${latest.number}`, undefined, {
      title: "Take back these cards?",
      saying: ["They are tied again until you record their cards."],
      action: "Take them back",
    });

  /** @param {Drawn["cards"][number]} card */
  const drawn = ({ team, rank }) => html`<li>
    <span class="playing-card"><span class="playing-card-rank">${rank}</span></span> ${teamName(leagueOf(live), team)}
  </li>`;
  return html`${standing.map(
    ({ cards, by_app }) =>
      html`<ul class="cards-drawn" aria-label=${by_app ? "Cards drawn by Upcard" : "Cards drawn"}>${cards.map(drawn)}</ul>`,
  )}
    ${!live.unreachable.value && html`<button type="button" class="button small quiet" disabled=${busy} onClick=${() => write(takeBack)}>Take back these cards</button>`}
    ${problem}`;
}

/**
 * Breaks a tie by high card, from a real deck or the app's.
 * @param {{live: Live, path: string, teams: TeamId[], draws: Drawn[]}} props
 *   `path` is the week's or the league's, and `draws` are those it has had
 */
export function HighCard({ live, path, teams, draws }) {
  // Kept by turn, so that teams who draw again start with no cards.
  const [picks, setPicks] = useState(/** @type {Record<number, Record<TeamId, string>>} */ ({}));
  const ranks = picks[draws.length] ?? {};
  const setRanks = (/** @type {Record<TeamId, string>} */ picked) => setPicks({ [draws.length]: picked });
  const again = draws.some((draw) => !draw.void && draw.cards.some(({ team }) => team === teams[0]));
  const { write, busy, problem } = useWriting(live);
  /** @param {object} body */
  const send = (body) => write(() => sendStep("POST", `${path}/card-draws`, body));

  /** @param {Event} event */
  function record(event) {
    event.preventDefault();
    send({ cards: teams.map((team) => ({ team, rank: ranks[team] })) });
  }

  return html`<form class="stack tight" onSubmit=${record}>
    <p role="status">${again ? "Tied on cards too, so they draw again." : "High card wins: each draws one. Ace is high, and suits are equal."}</p>
    <div class="card-picks">
      ${teams.map((team) =>
        h(Field, {
          key: team,
          label: teamName(leagueOf(live), team),
          options: RANKS,
          required: true,
          value: ranks[team] ?? "",
          onInput: (rank) => setRanks({ ...ranks, [team]: rank }),
        }),
      )}
    </div>
    ${problem}
    <div class="row">
      <button class="button primary" disabled=${busy || !teams.every((team) => ranks[team])}>Record these cards</button>
      <button type="button" class="button" disabled=${busy} onClick=${() => send({})}>Let Upcard draw</button>
    </div>
  </form>`;
}
