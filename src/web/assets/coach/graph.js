// Who was ahead after each line of a game, with its mistakes. It leans up for the first player.

import { makeShape } from "../page/dom.js";

/** The picture is stretched to fit, so each line is one unit wide. */
const HALF_HEIGHT = 20;
/** A small lead must not look level. */
const LEAST_BAR = 2;

/** @type {Record<Grade, string>} */
export const GRADE_SYMBOLS = { blunder: "▼", slip: "▽", deep: "•" };

/**
 * @param {WordedReview} review
 * @param {number} shown The step to mark.
 */
export function graphOf({ sheet, steps }, shown) {
  const lines = steps.slice(1);
  const bars = lines.flatMap(({ lean }, x) => {
    if (!lean?.[0]) return [];
    const [share, isProven] = lean;
    const height = Math.max(LEAST_BAR, Math.abs(share) * HALF_HEIGHT);
    const look = `ink${sheet.players[share > 0 ? 0 : 1]?.ink} ${isProven ? "proven" : "estimate"}`;
    return makeShape("rect", { class: look, x: x + 0.06, y: share > 0 ? -height : 0, width: 0.88, height });
  });
  const here = makeShape("rect", { class: "here", x: shown - 1, y: -HALF_HEIGHT, width: 1, height: 2 * HALF_HEIGHT });
  const axis = makeShape("rect", { class: "axis", x: 0, y: -0.5, width: lines.length, height: 1 });
  const frame = { viewBox: `0 ${-HALF_HEIGHT} ${lines.length} ${2 * HALF_HEIGHT}`, preserveAspectRatio: "none" };
  const grades = lines.flatMap(({ grade }, x) => {
    return grade ? makeShape("text", { x: `${((x + 0.5) / lines.length) * 100}%`, y: "50%", dy: "0.35em" }, GRADE_SYMBOLS[grade]) : [];
  });
  return makeShape("svg", { width: "100%", height: "100%" }, makeShape("svg", frame, here, axis, ...bars), ...grades);
}
