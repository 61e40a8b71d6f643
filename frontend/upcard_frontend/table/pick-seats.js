import { h, html } from "../client/html.js";
import { entrantsPerTable, isMovement, rotates } from "../league/format.js";
import { together } from "../league/sides.js";
import { teamsIn } from "../league/teams.js";
import { useState } from "../vendor/hooks.js";
import { takeSeats } from "./phone/scoring.js";
import { TeamKeys, unlikelihood } from "./pick.js";

/** @import { Night, Turn } from "./phone/shapes.js" */

/** Where the app has not seated a table, or cannot be heard, the table says who is at it. @param {{night: Night, turn: Turn, onCancel: () => void}} props */
export function PickSeats({ night, turn, onCancel }) {
  const { league, rules, team, playoff } = night;
  const [picked, setPicked] = useState(/** @type {number[]} */ ([]));
  const questions = rotates(rules)
    ? ["Who is your partner?", "Who are you playing?", "And who else?"]
    : ["Who are you playing?"];
  // A movement goes by the tables' numbers.
  const needsTable = !playoff && isMovement(rules);

  /** @param {number[]} others @param {number} [table] */
  function sit(others, table) {
    const [partner, opponent, theirPartner] = others;
    const seats = rotates(rules)
      ? { teams: { a: team, b: opponent }, partners: { a: partner, b: theirPartner } }
      : { teams: { a: team, b: others[0] } };
    takeSeats(night, turn.number, { ...seats, table });
  }

  /** @param {number} id */
  function pick(id) {
    const others = [...picked, id];
    if (others.length === questions.length && !needsTable) sit(others);
    else setPicked(others);
  }

  function tableKeys() {
    const most = Math.max(1, Math.floor(teamsIn(league, night.number).length / entrantsPerTable(rules)));
    const numbers = Array.from({ length: most }, (_, before) => before + 1);
    return html`<div class="team-keys">${numbers.map((table) => html`<button class="key" onClick=${() => sit(picked, table)}>Table ${table}</button>`)}</div>`;
  }

  const asking = questions[picked.length];
  const sitOut = () => takeSeats(night, turn.number, { teams: { a: team, b: null } });
  const keys = { key: picked.length, league, week: night.number, except: [team, ...picked], onPick: pick };
  return html`<div class="between stack">
    <div class="row">
      <h2 class="grow">${asking ?? "At which table?"}</h2>
      <button class="button quiet" onClick=${() => (picked.length ? setPicked(picked.slice(0, -1)) : onCancel())}>Back</button>
    </div>
    ${picked.length > 0 && html`<p class="muted small">So far: ${together(league, [team, ...picked])}</p>`}
    ${!picked.length && !playoff && html`<button class="button" onClick=${sitOut}>Sitting this one out</button>`}
    ${asking ? h(TeamKeys, { ...keys, noteOn: unlikelihood(night, turn) }) : tableKeys()}
  </div>`;
}
