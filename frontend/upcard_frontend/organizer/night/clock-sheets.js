import { serverNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { Sheet } from "../../kit/sheet.js";
import { toast } from "../../kit/toast.js";
import { counted } from "../../league/figures.js";
import { versus } from "../../league/sides.js";
import { timeOfDay } from "../../league/times.js";
import { useState } from "../../vendor/hooks.js";
import { sendStep } from "../sending.js";
import { useWriting } from "../writing.js";
import { unfinished } from "./night.js";

/** @typedef {{night: import("./night.js").Night, round: number, onClose: () => void}} Props */

const MINUTE = 60_000;
const USUAL_MINUTES = [1, 2, 5, 10];

/** Adds minutes for the room, or for one table. @param {Props} props */
export function AddTime({ night: { live, league, week, path }, round, onClose }) {
  const { write, busy, problem } = useWriting(live);
  const played = week.rounds[round - 1];
  const tables = unfinished(played)
    .filter(({ deadline }) => played.clock || deadline)
    .map((game) => ({ value: String(game.id), label: `Table ${game.table}: ${versus(league, game)}` }));
  const options = played.clock ? [{ value: "", label: "Every table" }, ...tables] : tables;
  const [game, setGame] = useState(options[0]?.value ?? "");

  /** @param {number} minutes */
  async function add(minutes) {
    const body = { action: "add", minutes, game: game ? Number(game) : undefined };
    if (!(await write(() => sendStep("POST", `${path}/rounds/${round}/clock`, body)))) return;
    toast(`${counted(minutes, "minute")} added`);
    onClose();
  }

  return h(
    Sheet,
    { title: `${played.name}: add time`, onClose },
    html`${h(Field, { label: "For", options, value: game, onInput: setGame })}
      <div class="row">
        ${USUAL_MINUTES.map(
          (minutes) =>
            html`<button type="button" class="button grow" disabled=${busy} onClick=${() => add(minutes)}>+${minutes} min</button>`,
        )}
      </div>
      <p class="muted small">The minutes run on from the old deadline, even if it has passed. They cannot be taken back, but you can end the game early.</p>
      ${problem}`,
  );
}

/** Starts a clock that was forgotten. @param {Props} props */
export function BeganEarlier({ night: { live, league, week, path }, round, onClose }) {
  const [openedAt] = useState(serverNow);
  const [minutes, setMinutes] = useState("5");
  const { write, busy, problem } = useWriting(live);
  const beganAt = openedAt - Number(minutes) * MINUTE;
  const endsAt = beganAt + (week.rules.game_minutes ?? 0) * MINUTE;
  const hint = `Began at ${timeOfDay(beganAt, league.timezone)}, so time is at ${timeOfDay(endsAt, league.timezone)}.`;

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const body = { action: "start", at: new Date(beganAt).toISOString() };
    if (await write(() => sendStep("POST", `${path}/rounds/${round}/clock`, body))) onClose();
  }

  return h(
    Sheet,
    { title: "We began earlier", onClose },
    html`<form class="stack" onSubmit=${start}>
      ${h(Field, { label: "Minutes ago", type: "number", inputmode: "numeric", min: 0, max: 120, required: true, value: minutes, onInput: setMinutes, hint })}
      ${problem}
      <button class="button primary big" disabled=${busy}>Start from then</button>
    </form>`,
  );
}
