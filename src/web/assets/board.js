// Draws the board. Each line is a real button, so keyboards and screen readers can reach it.

import { byId, make } from "./dom.js";
import { text } from "./words.js";

const LARGEST_CELL_PIXELS = 160;
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const sheet = byId("sheet");
const board = byId("board");

/** @type {Place[][]} The lines row by row from the top, a row across and then a row down. */
let rows = [];
/** @type {Map<string, HTMLElement>} */
let boxes = new Map();
/** @type {Map<string, HTMLElement>} */
let dots = new Map();
/** @type {Pair} */
let size = [0, 0];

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
  const made = put(make("span", classes, label), at);
  made.setAttribute("aria-hidden", "true");
  return made;
}

/** Makes the boxes as large as the room that the layout has left for the board. */
function fitToSheet() {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(sheet);
  const width = sheet.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const height = sheet.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const cell = Math.floor(Math.min(width / size[0], height / size[1], LARGEST_CELL_PIXELS));
  if (cell > 0) board.style.setProperty("--cell", `${cell}px`);
}
new ResizeObserver(fitToSheet).observe(sheet);

/** @param {Scene} scene */
function layOut({ size: [across, down], lines }) {
  board.replaceChildren();
  document.body.style.setProperty("--across", String(across));
  document.body.style.setProperty("--down", String(down));
  rows = [];
  boxes = new Map();
  dots = new Map();
  size = [across, down];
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
    for (let y = 0; y <= down; y++) dots.set(String([x, y]), decorate("dot", "", [x, y]));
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
  if (String(size) !== String(scene.size)) {
    layOut(scene);
    fitToSheet();
  }
  board.className = `ink${scene.players.find((player) => player.isToDraw)?.ink}`;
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

/**
 * @param {boolean} isFaded
 * @param {string | null} sentLine A line that the host has not answered yet.
 */
export function showLinkState(isFaded, sentLine) {
  board.classList.toggle("faded", isFaded);
  for (const { line, button } of rows.flat()) button.toggleAttribute("data-sent", line.name === sentLine);
}

/**
 * @param {string | null} worse
 * @param {string | null} better
 */
export function markLines(worse, better) {
  for (const { line, button } of rows.flat()) {
    if (line.name === worse) button.dataset.verdict = "worse";
    else if (line.name === better) button.dataset.verdict = "better";
    else delete button.dataset.verdict;
  }
}

/** @param {[Pair, Tint][]} shaded */
export function shadeBoxes(shaded) {
  for (const shade of board.querySelectorAll(".shade")) shade.remove();
  for (const [at, tint] of shaded) decorate(`shade ${tint}`, "", at);
}

/**
 * @param {(Place | null)[]} places
 * @param {(Pair | null)[]} litDots
 */
export function highlight(places, litDots) {
  for (const place of rows.flat()) place.button.toggleAttribute("data-aimed", places.includes(place));
  for (const [at, dot] of dots) dot.toggleAttribute("data-aimed", litDots.map(String).includes(at));
}

/**
 * A pointer's place in boxes from the bottom left dot, and a box's side in pixels.
 * @param {PointerEvent} event
 * @returns {{ point: Pair, cell: number }}
 */
export function locate({ clientX, clientY }) {
  const { left, bottom, width } = board.getBoundingClientRect();
  const cell = width / size[0];
  return { point: [(clientX - left) / cell, (bottom - clientY) / cell], cell };
}

/** @param {Pair} dot */
export const hasDot = (dot) => dots.has(String(dot));

/** @param {EventTarget | null} element */
export const placeOf = (element) => rows.flat().find(({ button }) => button === element);

/** @param {[Pair, Pair]} ends In either order. */
export function placeBetween(...ends) {
  const name = ends.map(dotName).sort().join("-");
  return rows.flat().find(({ line }) => line.name === name);
}

/** @param {KeyboardEvent} event */
export function focusNextLine(event) {
  const step = ARROWS[event.key];
  const y = rows.findIndex((row) => row.some(({ button }) => button === event.target));
  if (!step || y < 0 || event.altKey) return;
  event.preventDefault();
  const x = rows[y]?.findIndex(({ button }) => button === event.target) ?? 0;
  const row = rows[y + step[1]] ?? [];
  const next = row[Math.min(x + step[0], row.length - 1)];
  if (!next) return;
  for (const { button } of rows.flat()) button.tabIndex = button === next.button ? 0 : -1;
  next.button.focus();
}
