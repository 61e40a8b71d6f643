// Getting the attention of an organizer who is pouring beer.

import { tickingNow } from "../../client/clock.js";
import { useAwake } from "../../kit/awake.js";
import { ring } from "../../kit/ring.js";
import { hasRunOut, stillCounting } from "../../league/clock-face.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { timerFor } from "../offline/timer.js";

/** @import { ClockFace } from "../../league/clock-face.js" */
/** @import { Night } from "./night.js" */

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

/** It draws nothing. A locked phone is silent, so the screen stays on while there is something to ring for. @param {{night: Night}} props */
export function Alerts({ night }) {
  const isCounting = useTimeBell(night);
  useAwake(isCounting);
  return null;
}
