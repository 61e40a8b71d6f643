import { request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { Sheet } from "../../kit/sheet.js";
import { useState } from "../../vendor/hooks.js";
import { useWriting } from "../requests.js";
import { Dispute } from "./dispute.js";
import { GameSheet } from "./game-sheet.js";
import { HighCard } from "./high-card.js";
import { PlayedOnPaper } from "./seat-changes.js";
import { sendPreviewed } from "./sending.js";

/** @import { Attention, Choice } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/** @param {{night: Night, item: Attention}} props */
function Item({ night, item }) {
  const { live, week, path, name } = night;
  const { write, busy, problem } = useWriting(live);
  const [isOpen, setOpen] = useState(false);
  const round = item.round === null ? undefined : week.rounds[item.round - 1];
  const game = round?.games.find(({ id }) => id === item.game);
  const onClose = () => setOpen(false);

  if (item.kind === "level") {
    return html`<p>${item.message}</p>${h(HighCard, { live, path, teams: week.level, draws: week.card_draws, name })}`;
  }

  /** @param {Choice} choice */
  const choose = ({ method, path, body, previews }) =>
    write(() => (previews ? sendPreviewed(method, path, body) : request(method, path, { body })));
  const isDispute = game && item.kind === "disputed";
  const mayHavePlayed = round && item.kind === "unaccounted";
  const more = game ? "Open the game" : mayHavePlayed && "Enter their score";

  return html`<p>${item.message}</p>
    ${isDispute && h(Dispute, { night, game })}
    <div class="row">
      ${
        !isDispute &&
        item.choices.map(
          (choice) =>
            html`<button type="button" key=${choice.label} class="button" disabled=${busy} onClick=${() => choose(choice)}>${choice.label}</button>`,
        )
      }
      ${more && html`<button type="button" class="button quiet" onClick=${() => setOpen(true)}>${more}</button>`}
    </div>
    ${problem}
    ${isOpen && game && h(GameSheet, { night, game, onClose })}
    ${isOpen && mayHavePlayed && h(Sheet, { title: `Game ${round.number}’s score`, onClose }, h(PlayedOnPaper, { night, round, team: item.teams[0], onClose }))}`;
}

/** What only a person can settle. Normally nothing. @param {{night: Night, items: Attention[]}} props */
export function NeedsYou({ night, items }) {
  return html`<section class="card needs-you" aria-label="Needs you" hidden=${!items.length}>
      <h2>Needs you</h2>
      <ul class="list">
        ${items.map((item) => html`<li key=${item.key} class="stack tight">${h(Item, { night, item })}</li>`)}
      </ul>
    </section>`;
}
