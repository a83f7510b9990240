// What a screen reader is told.

import { byId, make } from "./dom.js";

/** How long an announcement stays for a screen reader to reach, in milliseconds. */
const SPOKEN_TIME = 10000;

/**
 * Has a screen reader say this, after whatever it is saying.
 * @param {string} sentence
 */
export function speak(sentence) {
  const spoken = byId("spoken").appendChild(make("p", "", sentence));
  setTimeout(() => spoken.remove(), SPOKEN_TIME);
}
