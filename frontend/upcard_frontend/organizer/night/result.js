import { leaguePath, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { confirm } from "../../kit/confirm.js";
import { lineup, playersUnder } from "../../league/teams.js";
import { leagueLink } from "../links.js";
import { useWriting } from "../requests.js";
import { nextSeasonTiles } from "../season/next-season-tiles.js";
import { useLeagues } from "../season/reading.js";
import { Tiles } from "../tiles.js";
import { CardsDrawn } from "./high-card.js";

/** @import { Standings, Team } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/**
 * @param {{title: string, team: Team | undefined, players?: string[] | undefined, reason?: string, prizes: string[], children?: unknown}} props
 *   `players` are those who won it, where they may not be the team's own
 */
export function Winner({ title, team, players, reason, prizes, children }) {
  const under = team && playersUnder(team.name, players ?? lineup(team));
  return html`<section class="card baize winner" aria-label=${title}>
    <p class="eyebrow">${title}</p>
    <h2>${team?.name ?? "Not decided"}</h2>
    ${under && html`<p class="muted">${under}</p>`}
    ${reason && html`<p>${reason}</p>`}
    ${children}
    ${team && prizes.some(Boolean) && html`<ul class="winner-prizes" aria-label="Prize">${prizes.filter(Boolean).map((prize) => html`<li>${prize}</li>`)}</ul>`}
  </section>`;
}

/** @param {Night} night @param {Standings | null} season knows who played, even if they have since been replaced */
function won({ league, week, name }, season) {
  const { bracket, winner, rules } = week;
  const team = league.teams.find(({ id }) => id === (bracket ? bracket.champion : winner?.team));
  const listed = season?.weekly_winners.find((each) => each.week === week.number);
  const players = team && (listed?.winner?.team === team.id ? listed.players : lineup(team, week.number));
  if (bracket) {
    return h(Winner, {
      title: "Playoff champion",
      team,
      players,
      prizes: bracket.prize.goes_to === "playoffs" ? [bracket.prize.text] : [],
    });
  }
  const prizes = [
    rules.weekly_prize && `For the team: ${rules.weekly_prize}`,
    rules.player_prize && `Each player, next week: ${rules.player_prize}`,
  ];
  const title = `Winner of week ${week.number}`;
  return h(
    Winner,
    { title, team, players, reason: winner?.reason, prizes },
    h(CardsDrawn, { draws: week.card_draws, name }),
  );
}

/** A closed night: who won, why, and what they get. @param {{night: Night}} props */
export function Result({ night }) {
  const { write, busy, problem } = useWriting(night.live);
  const season = useLeagues(night.live, "standings").answer;
  const isLastNight = night.league.weeks.every(({ status }) => status !== "open");

  async function reopen() {
    const message =
      "Scorecards that came after closing will count, except in games that you ruled on. To correct one score, just tap its game.";
    const agreed = await confirm({ title: "Reopen the night?", message, action: "Reopen" });
    return agreed && request("POST", `${night.path}/reopen`, { body: {} });
  }

  return html`${won(night, season)}
    ${
      !night.live.unreachable.value &&
      html`<div class="row winner-actions">
        <a class="button" href=${leagueLink(night.league.slug, "exports")}>Tell the group chat</a>
        <a class="button" href="${leaguePath(night.league.slug)}/weekly-winners.csv" download>Winners as CSV</a>
        <button type="button" class="button" disabled=${busy} onClick=${() => write(reopen)}>Reopen</button>
      </div>
      ${isLastNight && h(Tiles, { tiles: nextSeasonTiles(night.league) })}`
    }
    ${problem}`;
}
