// Dots, lines and boxes by name and by place. Places are in boxes, from the bottom left dot.

const LETTERS = "abcdefgh";

/** A box has the name of its bottom left dot. */
export const dotName = (/** @type {Pair} */ [x, y]) => `${LETTERS.charAt(x)}${y + 1}`;

/** @type {(from: Pair, to: Pair) => number} */
export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** @type {(dot: Pair, size: Pair) => boolean} */
export const isOnPage = ([x, y], [across, down]) => x >= 0 && y >= 0 && x <= across && y <= down;

/** @param {[Pair, Pair]} ends In either order. */
export const lineName = (...ends) => ends.map(dotName).sort().join("-");

/**
 * Its left or lower dot, and which way it goes.
 * @param {string} line
 * @returns {{ start: Pair, isDown: boolean }}
 */
export function placeOfLine(line) {
  return { start: [LETTERS.indexOf(line.charAt(0)), Number(line.charAt(1)) - 1], isDown: line[0] === line[3] };
}

/**
 * From the top, a row of lines across and then a row of lines down.
 * @param {Pair} size
 */
export function rowsOfLines([across, down]) {
  const rows = [];
  for (let y = down; y >= 0; y--) {
    if (y < down) rows.push(Array.from({ length: across + 1 }, (_, x) => lineName([x, y], [x, y + 1])));
    rows.push(Array.from({ length: across }, (_, x) => lineName([x, y], [x + 1, y])));
  }
  return rows;
}

/** @param {Pair} box */
export function sidesOf([x, y]) {
  return [lineName([x, y], [x + 1, y]), lineName([x, y + 1], [x + 1, y + 1]), lineName([x, y], [x, y + 1]), lineName([x + 1, y], [x + 1, y + 1])];
}

/**
 * @param {string} line
 * @param {Pair} size
 */
export function boxesBeside(line, [across, down]) {
  const { start, isDown } = placeOfLine(line);
  /** @type {Pair[]} */
  const both = [isDown ? [start[0] - 1, start[1]] : [start[0], start[1] - 1], start];
  return both.filter((box) => isOnPage(box, [across - 1, down - 1]));
}
