import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../requests.js";

/** @import { Live } from "../../client/live.js" */
/** @import { CardDraw as Drawn, TeamId } from "../../client/shapes.js" */

const RANKS = [
  { value: "", label: "Their card…" },
  ...["Ace", "King", "Queen", "Jack"].map((label) => ({ value: label[0], label })),
  ...["10", "9", "8", "7", "6", "5", "4", "3", "2"].map((label) => ({ value: label, label })),
];

/** The cards that broke a tie. @param {{draws: Drawn[], name: (team: TeamId) => string}} props */
export function CardsDrawn({ draws, name }) {
  return draws
    .filter((draw) => !draw.void)
    .map(
      ({
        cards,
        by_app,
      }) => html`<ul class="cards-drawn" aria-label=${by_app ? "Cards drawn by Upcard" : "Cards drawn"}>
        ${cards.map(({ team, rank }) => html`<li><span class="playing-card"><span class="playing-card-rank">${rank}</span></span> ${name(team)}</li>`)}
      </ul>`,
    );
}

/**
 * Breaks a tie by high card, from a real deck or the app's.
 * @param {{live: Live, path: string, teams: TeamId[], draws: Drawn[], name: (team: TeamId) => string}} props
 *   `path` is the week's or the league's, and `draws` are those it has had
 */
export function HighCard({ live, path, teams, draws, name }) {
  // Kept by turn, so that teams who draw again start with no cards.
  const [picks, setPicks] = useState(/** @type {Record<number, Record<TeamId, string>>} */ ({}));
  const ranks = picks[draws.length] ?? {};
  const setRanks = (/** @type {Record<TeamId, string>} */ picked) => setPicks({ [draws.length]: picked });
  const again = draws.some((draw) => !draw.void && draw.cards.some(({ team }) => team === teams[0]));
  const { write, busy, problem } = useWriting(live);
  /** @param {object} body */
  const send = (body) => write(() => request("POST", `${path}/card-draws`, { body }));

  /** @param {Event} event */
  function record(event) {
    event.preventDefault();
    send({ cards: teams.map((team) => ({ team, rank: ranks[team] })) });
  }

  return html`<form class="stack tight" onSubmit=${record}>
    <p role="status">${again ? "Tied on cards too, so these teams draw again." : "High card wins: each team draws one. Ace is high, and suits are equal."}</p>
    <div class="card-picks">
      ${teams.map((team) =>
        h(Field, {
          key: team,
          label: name(team),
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
