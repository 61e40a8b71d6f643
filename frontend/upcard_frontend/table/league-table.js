import { serverNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { Loading } from "../kit/states.js";
import { isSingleNight, rotates } from "../league/format.js";
import { nightName, tonight } from "../league/tonight.js";
import { useEffect } from "../vendor/hooks.js";
import { Frame, PromptLine } from "./frame.js";
import { later } from "./later.js";
import { partnership, picksOpponent } from "./phone/night.js";
import { chooseTeam, pass, passes } from "./phone/passes.js";
import { live, onScreen, onward } from "./phone/position.js";
import { question } from "./phone/questions.js";
import { turnHeading } from "./phone/words.js";
import { PickOpponent, TeamKeys } from "./pick.js";
import { useSettling } from "./steady.js";
import { faces, TableScreen } from "./table-screen.js";

const between = later(() => import("./between.js"));
const prompts = later(() => import("./phone/league-prompts.js"));
const keepingUp = later(() => import("./phone/keep-up.js"));
const join = later(() => import("./join.js"));

const NO_SIGNAL = "This phone needs a signal once, to learn the league. It keeps trying.";

export function LeagueTable() {
  const keepUp = keepingUp()?.keepUp;
  useEffect(() => keepUp?.(), [keepUp]);
  const shown = onScreen.value;
  useSettling(shown && `${shown.night.number}/${shown.turn.number}`);
  if (!shown) return h(FindingTeam, null);

  const { night, turn, table, isPlayable } = shown;
  const title = isPlayable ? turnHeading(night, turn.number) : "Tonight";
  const urgent = prompts()?.urgentPrompt(night, turn);
  const aside = table || night.open ? prompts()?.asidePrompt(night, turn) : null;
  if (table) {
    const subtitle = turn.game ? `Table ${turn.game.table}` : nightName(night.league, night);
    const game = {
      table,
      night,
      turn,
      detail: keepingUp()?.detailOf(turn),
      next: onward(night, turn),
      nextSeat: prompts()?.nextSeat(night, turn),
    };
    return h(TableScreen, { key: table.card.key, ...game, title, subtitle, urgent, aside });
  }

  const us = partnership(night, [night.team]).name;
  const asked = question.value;
  function body() {
    const Question = asked && faces()?.Question;
    if (Question) return html`<div class="between announcement">${h(Question, { asked })}</div>`;
    if (isPlayable && picksOpponent(night, turn)) return h(PickOpponent, { night, turn });
    const Between = between()?.Between;
    return Between ? h(Between, { key: turn.number, night, turn, isPlayable }) : h(Loading, {});
  }
  return h(
    Frame,
    {
      night,
      turn,
      title,
      subtitle: isSingleNight(night.league.rules) ? us : `${nightName(night.league, night)} · ${us}`,
    },
    h(PromptLine, { prompt: asked ? null : (urgent ?? aside) }),
    body(),
  );
}

/** From a pass to a league, and from there to a team. */
function FindingTeam() {
  const league = live.value?.league.value;

  function body() {
    const [newest] = passes.value;
    const Join = (live.value?.missing.value || !newest || newest.revoked) && join()?.Join;
    if (Join) return h(Join, null);
    if (!league || pass.value?.team) {
      return h(Loading, { label: live.value?.unreachable.value ? NO_SIGNAL : "Finding your table…" });
    }
    const keys = h(TeamKeys, { league, week: tonight(league, serverNow()), onPick: chooseTeam });
    return html`<div class="between stack"><h2>${rotates(league.rules) ? "Who are you?" : "Which team are you?"}</h2>${keys}</div>`;
  }
  return h(Frame, { title: "Upcard", subtitle: league?.name ?? "Euchre scorekeeper" }, body());
}
