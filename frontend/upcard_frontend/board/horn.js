import { clockFace } from "../league/clock-face.js";
import { hasBegun, isUnfinished, ledRound } from "../league/rounds.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { signal } from "../vendor/signals.js";

/** @import { Week } from "../client/shapes.js" */

// An air horn is a chord of harsh reeds.
const CHORD_HZ = [233, 294, 349];
const BLAST_SECONDS = 2;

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
 * Sounds the horn as a round's clock runs out. A board opened after that stays quiet, and so does
 * one whose room has finished early and moved on.
 * @param {Week | null} week @param {number} now
 */
export function useHorn(week, now) {
  const round = week ? ledRound(week) : undefined;
  const face = week && clockFace(week, round, now);
  const clock = round?.clock?.started_at;
  const hasTime = face?.phase === "running" || face?.phase === "paused";
  const movedOn = round && !isUnfinished(round) && week?.rounds.slice(round.number).some(hasBegun);
  const watched = useRef(/** @type {string | undefined} */ (undefined));

  useEffect(() => {
    if (face && !hasTime && !movedOn && watched.current === clock && hornIsOn()) sound(BLAST_SECONDS);
    watched.current = hasTime ? clock : undefined;
  }, [clock, hasTime]);
}
