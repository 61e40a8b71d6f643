import { hasRunOut, stillCounting } from "../league/clock-face.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";

/** @import { Week } from "../client/shapes.js" */
/** @import { ClockFace } from "../league/clock-face.js" */

// An air horn is a chord of harsh reeds.
const CHORD_HZ = [233, 294, 349];
const BLAST_SECONDS = 2;
// Short, so that the other tables do not take it for theirs.
const ONE_TABLE_SECONDS = 0.7;

const audio = new AudioContext();
const allowed = signal(audio.state === "running");
const muted = signal(false);
audio.addEventListener("statechange", () => {
  allowed.value = audio.state === "running";
});

/** Browsers keep a page silent until it has been pressed once, unless it is set up as a kiosk. */
export const hornIsOn = () => allowed.value && !muted.value;

export async function toggleHorn() {
  muted.value = hornIsOn();
  await audio.resume();
  // A short toot, to set the volume by.
  if (!muted.value) sound(0.25);
}

/** @param {number} seconds */
function sound(seconds) {
  const start = audio.currentTime;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(0.25, start, 0.01);
  volume.gain.setTargetAtTime(0, start + seconds - 0.1, 0.03);
  volume.connect(audio.destination);
  for (const frequency of CHORD_HZ) {
    const reed = new OscillatorNode(audio, { type: "sawtooth", frequency });
    reed.connect(volume);
    reed.start(start);
    reed.stop(start + seconds);
  }
}

/**
 * Sounds the horn as a clock that the board has been showing runs out. A board opened after that stays quiet.
 * @param {Week | null} week @param {number} now
 */
export function useHorn(week, now) {
  const watched = useRef({ week: week?.number, faces: /** @type {ClockFace[]} */ ([]) });

  useEffect(() => {
    if (!week) return;
    const before = watched.current.week === week.number ? watched.current.faces : [];
    const ended = before.filter((face) => hasRunOut(week, face, now));
    watched.current = { week: week.number, faces: stillCounting(week, now) };
    if (!ended.length || !hornIsOn()) return;
    sound(ended.some(({ game }) => game === null) ? BLAST_SECONDS : ONE_TABLE_SECONDS);
  }, [week, now]);
}
