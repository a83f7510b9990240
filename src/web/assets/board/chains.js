// The chains of a page, as a corridor through each with its length.

import { makeShape } from "../page/dom.js";
import { sidesOf } from "./geometry.js";

/**
 * In a picture whose units are boxes, and whose y goes down.
 * @param {Chain} chain
 * @param {number} down
 */
function corridor({ kind, boxes, lines }, down) {
  const strokes = boxes.map((box) => {
    const joined = boxes.filter((other) => other !== box && sidesOf(other).some((side) => lines.includes(side) && sidesOf(box).includes(side)));
    // Each begins with a spot, which is all that a lone box has.
    return [box, ...joined].map(([x, y]) => `M${box[0] + 0.5} ${down - box[1] - 0.5}L${x + 0.5} ${down - y - 0.5}`).join("");
  });
  const [x = 0, y = 0] = boxes[boxes.length >> 1] ?? [];
  const length = makeShape("text", { x: x + 0.5, y: down - y - 0.39 }, String(boxes.length));
  return makeShape("g", { class: kind }, makeShape("path", { d: strokes.join("") }), length);
}

/**
 * @param {Chains} chains
 * @param {Pair} size
 */
export function pictureOfChains({ chains }, [across, down]) {
  const attributes = { class: "chains", viewBox: `0 0 ${across} ${down}`, "aria-hidden": "true" };
  return makeShape("svg", attributes, ...chains.map((chain) => corridor(chain, down)));
}
