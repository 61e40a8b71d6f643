// What else happens at the door: a walk-in, a lost pass, a substitute.

import { leaguePath } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { useReading } from "../../client/reading.js";
import { Sheet } from "../../kit/sheet.js";
import { awaiting } from "../../kit/states.js";
import { rotates } from "../../league/format.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { ShownPass } from "../pass.js";
import { AddTeam } from "../roster/add-team.js";
import { useRoster } from "../roster/roster.js";
import { StandInSheet } from "../roster/stand-in-sheet.js";
import { showSheet } from "../sheets.js";

/** @import { Pass, TeamId } from "../../client/shapes.js" */
/** @import { Night } from "./night.js" */

/**
 * A new team goes on to its pass, unless another is being typed. Single players share the room's, so the form stays.
 * @param {{night: Night, onArrived?: (team: TeamId) => unknown, onClose: () => void}} props
 */
export function WalkIn({ night, onArrived, onClose }) {
  const { live, league, week } = night;
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => form.current?.querySelector("input")?.focus(), []);

  /** @param {{id: TeamId}} team @param {boolean} isLast */
  function onAdded({ id }, isLast) {
    onArrived?.(id);
    if (rotates(week.rules) || !isLast) return;
    onClose();
    showSheet(AtTheDoor, { night, team: id });
  }

  return h(
    Sheet,
    { title: "A walk-in", onClose },
    html`<div class="walk-in" ref=${form}>${h(AddTeam, { league, live, onAdded })}</div>`,
  );
}

/** A team's pass, and the way to a substitute for either player. @param {{night: Night, team: TeamId, onClose: () => void}} props */
export function AtTheDoor({ night, team, onClose }) {
  const { live, league, name } = night;
  const { answer, error, retry } = useReading(`${leaguePath(league.slug)}/passes/sheet`, { body: {} });
  const pass = answer?.passes.find((/** @type {Pass} */ each) => each.team === team);
  const { roster } = useRoster(live);
  const players = roster?.teams.find(({ id }) => id === team)?.players ?? [];

  /** @param {(typeof players)[number]} player */
  function substitute(player) {
    function onClick() {
      onClose();
      showSheet(StandInSheet, { league, live, player, singles: roster?.singles ?? [], forGood: false });
    }
    return html`<button type="button" class="button quiet" onClick=${onClick}>A substitute for ${player.name}</button>`;
  }

  return h(
    Sheet,
    { title: name(team) || "The new team", onClose },
    pass ? h(ShownPass, { pass }) : awaiting(error, retry),
    html`<div class="stack tight">${players.map(substitute)}</div>`,
  );
}
