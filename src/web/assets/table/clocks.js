// The players' clocks. The host says what each shows, and the one that is running counts down from there.

import { make } from "../page/dom.js";

const SHORT_OF_TIME = 10000;

/** When the host last said. */
let heardAt = 0;
/** The clocks stand still from then, until the host is heard again. */
let lostAt = /** @type {number | null} */ (null);
let ticking = 0;

/** @param {boolean} isOnline */
export function windClocks(isOnline) {
  if (isOnline) [heardAt, lostAt] = [performance.now(), null];
  else lostAt ??= performance.now();
  clearTimeout(ticking);
}

/** @param {[number, boolean]} clock The milliseconds on it, and whether it is running. */
export function clockFace([milliseconds, isRunning]) {
  const face = make("span", isRunning ? "clock running" : "clock");
  face.setAttribute("role", "timer");
  const tick = () => {
    const elapsed = isRunning ? (lostAt ?? performance.now()) - heardAt : 0;
    const left = Math.max(0, milliseconds - elapsed);
    const seconds = Math.ceil(left / 1000);
    face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    face.classList.toggle("alert", isRunning && left <= SHORT_OF_TIME);
    if (!isRunning || lostAt !== null || left === 0) return;
    clearTimeout(ticking);
    ticking = setTimeout(tick, left % 1000 || 1000);
  };
  tick();
  return face;
}
