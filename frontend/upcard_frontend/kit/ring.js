import { recall } from "../client/remembered.js";

// Starting the sound system takes longer than drawing whatever the tap did, which comes first.
const AFTER_PAINT = 200;

/** @type {AudioContext | undefined} */
let audio;

// A browser allows sound only once it has been woken by a tap.
addEventListener("click", () =>
  setTimeout(() => {
    audio ??= globalThis.AudioContext && new AudioContext();
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }, AFTER_PAINT),
);

/** Beeps and buzzes. A silenced iPhone does neither, so the screen must show it too. @param {number} times */
export function ring(times) {
  navigator.vibrate?.(Array(times * 2 - 1).fill(250));
  if (audio?.state !== "running" || recall("muted")) return;
  for (let beep = 0; beep < times; beep++) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 880 });
    tone.connect(audio.destination);
    tone.start(audio.currentTime + beep * 0.5);
    tone.stop(audio.currentTime + beep * 0.5 + 0.25);
  }
}
