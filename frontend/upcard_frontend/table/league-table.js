import { serverNow, tickingNow } from "../client/clock.js";
import { h, html } from "../client/html.js";
import { follow } from "../client/live.js";
import { Failed, Loading } from "../kit/states.js";
import { teamsIn } from "../league/teams.js";
import { tonight, weekName } from "../league/tonight.js";
import { useEffect } from "../vendor/hooks.js";
import { Frame } from "./frame.js";
import { useKeepingUp, useOtherPhones } from "./keep-up.js";
import { otherGames, trouble } from "./league-prompts.js";
import { partnership, roundName } from "./night.js";
import { chooseTeam, myTeam, pass, passes, watchPasses } from "./passes.js";
import { PickOpponent, TeamKeys } from "./pick.js";
import { goTo, usePosition } from "./position.js";
import { PromptLine } from "./prompts.js";
import { extrasFailed, needExtras, open } from "./sheets.js";
import { TableScreen } from "./table-screen.js";

/** @import { Live } from "../client/live.js" */
/** @import { League, Side } from "../client/shapes.js" */
/** @import { Night, Table, Turn } from "./shapes.js" */

const NO_SIGNAL = "This phone needs a signal once, to learn the league. It keeps trying.";

const waiting = () =>
  extrasFailed.value
    ? h(Failed, { error: NO_SIGNAL, onRetry: () => location.reload() })
    : h(Loading, { label: undefined });

/** From a pass to a team, and from there to its night. */
export function LeagueTable() {
  useEffect(watchPasses, []);
  const live = pass.value?.league ? follow(pass.value.league) : null;
  const league = live?.league.value;
  const team = league?.teams.find(({ id }) => id === myTeam.value)?.id;
  if (live && league && team && !live.missing.value)
    return h(TeamsNight, { key: `${league.slug}/${team}`, live, league, team });

  function body() {
    const isChecking = passes.value[0] ? !passes.value[0].revoked : location.hash.startsWith("#pass=");
    if (live?.missing.value || !isChecking) {
      const Join = needExtras()?.Join;
      return Join ? h(Join, null) : waiting();
    }
    if (!league || pass.value?.team)
      return h(Loading, { label: live?.unreachable.value ? NO_SIGNAL : "Finding your table…" });
    const teams = teamsIn(league, tonight(league, serverNow()));
    return html`<div class="between stack"><h2>Which team are you?</h2>${h(TeamKeys, { teams, onPick: chooseTeam })}</div>`;
  }
  return h(Frame, { title: "Upcard", subtitle: league?.name ?? "Euchre scorekeeper" }, body());
}

/** @param {{live: Live, league: League, team: number}} props */
function TeamsNight({ live, league, team }) {
  const { night, turn, isChosen } = usePosition(live, league, team, tickingNow());
  useKeepingUp(live, night);
  const { card, stage, game } = turn;
  const isPlayable = night.open || isChosen || (stage && stage.phase !== "over" && card?.lines.length);

  if (card && stage && isPlayable) {
    const teams = { a: partnership(night, card.teams.a), b: partnership(night, card.teams.b) };
    /** The phone's own team is always on the left. @type {Side[]} */
    const sides = card.teams.a === team ? ["a", "b"] : ["b", "a"];
    const table = { card, stage, game, teams, sides, rules: night.rules };
    return h(LeagueGame, { key: card.key, live, night, turn, table });
  }

  function body() {
    if (isPlayable && !card && !night.playoff) return h(PickOpponent, { night, turn });
    const Between = needExtras()?.Between;
    return Between ? h(Between, { night, turn, isPlayable: Boolean(isPlayable) }) : waiting();
  }
  const prompt = trouble(night, turn) ?? (night.open ? otherGames(night, turn) : null);
  return h(
    Frame,
    {
      night,
      turn,
      title: isPlayable ? roundName(night, turn.number) : "Tonight",
      subtitle: `${weekName(night)} · ${partnership(night, team).name}`,
    },
    h(PromptLine, { prompt }),
    body(),
  );
}

/** @param {{live: Live, night: Night, turn: Turn, table: Table}} props */
function LeagueGame({ live, night, turn, table }) {
  const detail = useOtherPhones(table, live.heardAt.value);
  const isOut = night.playoff && table.stage.winner !== table.sides[0];
  const next =
    turn.number < night.turns.length && !isOut
      ? { label: "Next game", run: () => goTo({ week: night.number, round: turn.number + 1 }) }
      : { label: "See tonight’s results", run: () => open("tonight") };
  return h(TableScreen, {
    ...{ table, detail, next, night, turn },
    title: roundName(night, turn.number),
    subtitle: turn.game ? `Table ${turn.game.table}` : weekName(night),
    urgent: trouble(night, turn),
    aside: otherGames(night, turn),
  });
}
