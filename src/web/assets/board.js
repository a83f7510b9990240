// Draws the board. Each line is a real button, so keyboards and screen readers can reach it.

import { byId, make } from "./dom.js";
import { text } from "./words.js";

const board = byId("board");

/** @typedef {{ line: SceneLine, button: HTMLButtonElement, isOpen: boolean }} Place */

/**
 * The lines row by row from the top, a row across and then a row down.
 * @type {Place[][]}
 */
export let rows = [];
/** @type {Map<string, HTMLElement>} */
let boxes = new Map();
let laidOut = "";

/** @param {Pair} dot */
const dotName = ([x, y]) => `${"abcdefgh".charAt(x)}${y + 1}`;

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Pair} at
 */
function put(element, [x, y]) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  board.append(element);
  return element;
}

/**
 * @param {string} classes
 * @param {string} label
 * @param {Pair} at
 */
function decorate(classes, label, at) {
  put(make("span", classes, label), at).setAttribute("aria-hidden", "true");
}

/** @param {Scene} scene */
function layOut({ size: [across, down], lines }) {
  board.replaceChildren();
  document.body.style.setProperty("--across", String(across));
  document.body.style.setProperty("--down", String(down));
  rows = [];
  boxes = new Map();
  for (let y = down; y >= 0; y--) {
    decorate("ruling", String(y + 1), [0, y]);
    for (const isDown of y < down ? [true, false] : [false]) {
      const inRow = lines.filter((line) => line.at[1] === y && line.isDown === isDown);
      inRow.sort((a, b) => a.at[0] - b.at[0]);
      const place = (/** @type {SceneLine} */ line) => {
        const button = put(make("button", ""), line.at);
        button.tabIndex = -1;
        button.dataset.line = line.name;
        if (isDown && line.at[0] < across) boxes.set(dotName(line.at), put(make("span", ""), line.at));
        return { line, button, isOpen: true };
      };
      rows.push(inRow.map(place));
    }
  }
  for (let x = 0; x <= across; x++) {
    decorate("letter", dotName([x, 0]).charAt(0), [x, 0]);
    for (let y = 0; y <= down; y++) decorate("dot", "", [x, y]);
  }
  const middle = rows[down]?.[across >> 1];
  if (middle) middle.button.tabIndex = 0;
}

/** @param {SceneLine} line */
function describeOpen({ name, beside: [first, second] }) {
  return text(second === undefined ? "line-beside-one" : "line-beside-two", { line: name, first, second });
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  // Elements are kept from scene to scene, so that focus stays where it is.
  if (laidOut !== String(scene.size)) layOut(scene);
  laidOut = String(scene.size);
  const lines = new Map(scene.lines.map((line) => [line.name, line]));
  const moves = new Map(scene.moves.map((move) => [move.line, move]));
  for (const place of rows.flat()) {
    const { button } = place;
    const line = lines.get(place.line.name) ?? place.line;
    const move = moves.get(line.name);
    const look = move ? `drawn ink${scene.players[move.seat]?.ink} ${move.isRecent ? "recent" : ""}` : "";
    place.isOpen = !move;
    button.className = `line ${line.isDown ? "down" : "across"} ${look}`;
    const drawnBy = move && text("line-drawn", { line: line.name, name: scene.players[move.seat]?.name });
    button.setAttribute("aria-label", drawnBy ?? describeOpen(line));
    button.setAttribute("aria-disabled", String(Boolean(move) || !scene.mayDraw));
  }
  const owners = new Map(scene.boxes.map(({ at, seat }) => [dotName(at), scene.players[seat]]));
  for (const [name, box] of boxes) {
    const owner = owners.get(name);
    box.hidden = !owner;
    box.className = `box ink${owner?.ink}`;
    box.textContent = owner?.mark ?? "";
    box.setAttribute("role", "img");
    box.setAttribute("aria-label", text("box", { box: name, name: owner?.name }));
  }
}
