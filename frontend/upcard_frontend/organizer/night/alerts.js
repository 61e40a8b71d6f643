// Getting the attention of an organizer who is pouring beer.

import { tickingNow } from "../../client/clock.js";
import { useAwake } from "../../kit/awake.js";
import { ring } from "../../kit/ring.js";
import { hasRunOut, stillCounting } from "../../league/clock-face.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { timerFor } from "../offline/timer.js";
import { unfinished } from "./night.js";

/** @import { Week } from "../../client/shapes.js" */
/** @import { ClockFace } from "../../league/clock-face.js" */
/** @import { Night } from "./night.js" */

// Two phones often disagree for a moment, and then sort it out.
const SETTLES_ITSELF_WITHIN = 3000;

/** The keys of all that waits for the organizer, closing included. @param {Week} week */
function waitingForYou(week) {
  const last = week.rounds[week.rounds.length - 1];
  const isOver = week.status === "open" && last.games.length > 0 && !unfinished(last).length;
  return [...week.needs_attention.map(({ key }) => key), ...(isOver ? ["closing"] : [])];
}

/** Rings three times as a clock runs out, online or off. @param {Night} night */
function useTimeBell(night) {
  const { week } = night;
  const now = tickingNow();
  const timer = timerFor(night);
  const timerEnds = timer?.pausedAt === null ? timer.endsAt : null;
  const watched = useRef({ faces: /** @type {ClockFace[]} */ ([]), at: now });
  useEffect(() => {
    const { faces, at } = watched.current;
    watched.current = { faces: stillCounting(week, now), at: now };
    const timerRanOut = timerEnds !== null && at < timerEnds && timerEnds <= now;
    if (timerRanOut || faces.some((face) => hasRunOut(week, face, now))) ring(3);
  }, [week, now]);
  return stillCounting(week, now).length > 0 || (timerEnds ?? 0) > now;
}

/** Rings once for each new thing that needs a person, while Upcard runs the night and when it stops by itself. @param {Week} week */
function useNeedsYouBell(week) {
  const keys = waitingForYou(week);
  const told = useRef(keys);
  useEffect(() => {
    const wait = setTimeout(() => {
      const news = keys.filter((key) => !told.current.includes(key));
      if (news.some((key) => week.autopilot || key.startsWith("autopilot_stopped"))) ring(1);
      told.current = keys;
    }, SETTLES_ITSELF_WITHIN);
    return () => clearTimeout(wait);
  }, [keys.join(), week.autopilot]);
}

/** It draws nothing. A locked phone is silent, so the screen stays on while there is something to ring for. @param {{night: Night}} props */
export function Alerts({ night }) {
  const isCounting = useTimeBell(night);
  useNeedsYouBell(night.week);
  useAwake(isCounting || night.week.autopilot);
  return null;
}
