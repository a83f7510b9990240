// The players' clocks. The host says what each shows, and the one that is running counts down from there.

import { make } from "../page/dom.js";

const SHORT_OF_TIME = 10000;

/** When the host last said, or `null` while it cannot be heard. */
let heardAt = /** @type {number | null} */ (null);
let ticking = 0;

/** @param {boolean} isOnline */
export function windClocks(isOnline) {
  heardAt = isOnline ? performance.now() : null;
  clearTimeout(ticking);
}

/** @param {[number, boolean]} clock The milliseconds on it, and whether it is running. */
export function clockFace([milliseconds, isRunning]) {
  const face = make("span", isRunning ? "clock running" : "clock");
  face.setAttribute("role", "timer");
  const tick = () => {
    const elapsed = isRunning && heardAt !== null ? performance.now() - heardAt : null;
    const left = Math.max(0, milliseconds - (elapsed ?? 0));
    const seconds = Math.ceil(left / 1000);
    face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    face.classList.toggle("alert", isRunning && left <= SHORT_OF_TIME);
    if (elapsed === null || left === 0) return;
    clearTimeout(ticking);
    ticking = setTimeout(tick, left % 1000 || 1000);
  };
  tick();
  return face;
}
