import { h, html } from "../client/html.js";
import { useAwake } from "../kit/awake.js";
import { Loading } from "../kit/states.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";
import { Frame, PromptLine } from "./frame.js";
import { GameClock } from "./game-clock.js";
import { later } from "./later.js";
import { Pad } from "./pad.js";
import { open } from "./phone/open-sheet.js";
import { question } from "./phone/questions.js";
import { enter, undo } from "./phone/scoring.js";
import { lastLine, USUAL_RESULTS } from "./phone/words.js";
import { Scoreboard } from "./scoreboard.js";
import { useSettling } from "./steady.js";

/** @import { GameDetail } from "../client/shapes.js" */
/** @import { Action, GameAtTable, Night, Prompt, Turn } from "./phone/shapes.js" */

const prompts = later(() => import("./phone/prompts.js"));
export const faces = later(() => import("./faces.js"));

/** True while a game is on the screen and not over. */
export const inPlay = signal(false);

/**
 * One game, a league's or a quick one. `urgent` outranks what the clock has to say, and `aside` gives way to it.
 * @param {{table: GameAtTable, title: string, subtitle: string, next: Action, nextSeat?: string, night?: Night, turn?: Turn, detail?: GameDetail | null,
 *   urgent?: Prompt | null, aside?: Prompt | null}} props
 */
export function TableScreen({ table, title, subtitle, next, nextSeat, night, turn, detail, urgent, aside }) {
  const { card, game, stage, teams, sides } = table;
  const [playingOn, setPlayingOn] = useState(false);
  const [disputeLeft, setDisputeLeft] = useState(false);
  const isOn = stage.phase !== "over";
  useAwake(isOn);
  useEffect(() => {
    inPlay.value = isOn;
    return () => (inPlay.value = false);
  }, [isOn]);
  useEffect(() => setDisputeLeft(false), [stage.disputed]);
  useEffect(() => setPlayingOn(false), [stage.deadline, game?.locked]);

  const asked = question.value;
  const compares = !asked && stage.disputed && !disputeLeft && Boolean(detail?.versions.length);
  const ended = stage.phase === "over" || stage.phase === "awaiting-time";
  const showsKeys = !asked && !compares && (!ended || playingOn);
  useSettling(showsKeys);

  /** @returns {Prompt | null | undefined} */
  function prompt() {
    if (asked || compares) return null;
    if (stage.disputed) {
      const action = detail && { label: "Compare", run: () => setDisputeLeft(false) };
      return { tone: "bad", text: "Two phones disagree about this game.", action };
    }
    const own = prompts();
    if (!ended || !playingOn) return urgent ?? own?.timePrompt(table) ?? aside ?? own?.blankCardPrompt(table);
    const text = own?.lateHands(table) ?? "Hands from here on count only if time was added.";
    return { tone: "warn", text, action: { label: "Finish", run: () => setPlayingOn(false) } };
  }

  function body() {
    if (showsKeys) return h(Pad, { table, results: USUAL_RESULTS, onTap: (deal) => enter(table, deal) });
    const face = faces();
    if (!face) return h(Loading, {});
    if (asked) return h(face.Question, { asked });
    if (compares && detail) return h(face.Dispute, { table, detail, onLater: () => setDisputeLeft(true) });
    return h(face.GameOver, {
      table,
      next,
      nextSeat,
      forTitle: night?.playoff && turn?.number === night.week?.bracket?.rounds.length,
      onPlayOn: () => setPlayingOn(true),
    });
  }

  const spoken = sides.map((side) => `${teams[side].name} ${stage.score[side]}`).join(", ");
  const result = stage.winner
    ? ` Game over: ${teams[stage.winner].name} win.`
    : stage.tie
      ? " Game over: a tie."
      : "";
  const uncounted = stage.tally.counted[card.lines.length - 1] === false ? " (not counted)" : "";
  return h(
    Frame,
    { title, subtitle, night, turn, table, clock: h(GameClock, { table }) },
    html`<div class="game">
      ${!compares && h(Scoreboard, { table })}
      ${h(PromptLine, { prompt: prompt() })}
      ${body()}
      <footer class="foot">
        <p class="last" aria-live="polite" aria-atomic="true">
          <span class="truncate">${card.lines.length || showsKeys ? lastLine(table, card.lines) : ""}</span>${uncounted}
          <span class="visually-hidden">. ${spoken}.${result}</span>
        </p>
        <button class="button" disabled=${!asked && (!card.lines.length || game?.locked)} onClick=${() => undo(table)}>Undo</button>
        ${
          card.lines.length || ended
            ? html`<button class="button" onClick=${() => open("hands")}>Hands</button>`
            : html`<button class="button" onClick=${() => open("dealer")}>Dealer</button>`
        }
        <button class="button" onClick=${() => open("more")}>More</button>
      </footer>
    </div>`,
  );
}
