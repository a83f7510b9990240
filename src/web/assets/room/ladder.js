// The computer's levels, with a tick on each that has been beaten.

import { byId, fill, make, makeButton } from "../page/dom.js";
import { text } from "../page/words.js";

/** @type {boolean[]} */
let lastKnown = [];

/**
 * @param {boolean[] | null} beaten `null` until the room has said.
 * @param {(level: number) => void} onChoose
 */
export function drawLadder(beaten, onChoose) {
  lastKnown = beaten ?? lastKnown;
  const rung = (/** @type {Entry} */ { name }, /** @type {number} */ index) => {
    const [number, isBeaten] = [index + 1, Boolean(lastKnown[index])];
    const ownName = name.includes(String(number)) ? "" : name;
    const button = makeButton(isBeaten ? "beaten" : "", () => onChoose(number), make("b", "", String(number)), make("small", "", ownName));
    button.setAttribute("aria-label", isBeaten ? text("level-beaten", { name }) : name);
    return make("li", "", button);
  };
  fill(byId("ladder"), lastKnown, () => PAGE_DATA.levels.map(rung));
}
