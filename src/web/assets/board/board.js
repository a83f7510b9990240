// Draws a board's state. Each line is a real button, so keyboards and screen readers can reach it.

import { make } from "../page/dom.js";
import { text } from "../page/words.js";
import { pictureOfChains } from "./chains.js";
import { boxesBeside, dotName, placeOfLine, rowsOfLines, sidesOf } from "./geometry.js";
import { positionAfter } from "./position.js";

const LARGEST_CELL_PIXELS = 160;
/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<Mark, MessageName>} */
const MARK_NAMES = { worse: "mark-worse", better: "mark-better", hint: "mark-hint" };

export class Board {
  /**
   * @param {HTMLElement} sheet The room that the layout leaves for it.
   * @param {HTMLElement} [layout] Is told the board's proportions.
   */
  constructor(sheet, layout = sheet) {
    this.sheet = sheet;
    this.layout = layout;
    this.element = sheet.appendChild(make("div", "board"));
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", text("board"));
    /** @type {Pair} */
    this.size = [0, 0];
    /** @type {Map<string, HTMLButtonElement>} */
    this.lines = new Map();
    /** @type {Map<string, HTMLElement>} */
    this.boxes = new Map();
    /** @type {Map<string, HTMLElement>} */
    this.dots = new Map();
    /** @type {Element[]} Shades and chains. */
    this.overlay = [];
    new ResizeObserver(() => this.fitToSheet()).observe(sheet);
    this.element.addEventListener("keydown", (event) => this.focusNextLine(event));
  }

  /** @param {BoardState} state */
  show(state) {
    const { sheet, diagram, showsChains, drawer, isFaded } = state;
    // Elements are kept from state to state, so that focus stays where it is.
    if (String(this.size) !== String(sheet.size)) this.layOut(sheet.size);
    const position = positionAfter(sheet, diagram.linesDrawn);
    const chains = showsChains ? diagram.chains : null;
    this.element.className = `board ink${sheet.players[drawer ?? 0]?.ink} ${isFaded ? "faded" : ""}`;
    this.showLines(state, position.lines, chains?.safeLines ?? []);
    for (const [name, box] of this.boxes) {
      const owner = sheet.players[position.owners.get(name) ?? -1];
      box.hidden = !owner;
      box.className = `box ink${owner?.ink}`;
      box.textContent = owner?.mark ?? "";
      box.setAttribute("aria-label", text("box", { box: name, name: owner?.name ?? "" }));
    }
    for (const part of this.overlay) part.remove();
    this.overlay = chains
      ? [this.element.appendChild(pictureOfChains(chains, this.size))]
      : diagram.shaded.map(([box, tint]) => this.decorate(`shade ${tint}`, "", box));
  }

  /**
   * @param {BoardState} state
   * @param {ReturnType<typeof positionAfter>["lines"]} drawn
   * @param {string[]} safeLines
   */
  showLines({ sheet, diagram, drawer, sent, inQuestion = 0 }, drawn, safeLines) {
    const marks = new Map(diagram.marks);
    for (const [line, button] of this.lines) {
      const [move, mark] = [drawn.get(line), marks.get(line)];
      const player = move && sheet.players[move.seat];
      const look = move ? `drawn ink${player?.ink} ${move.age < diagram.recent ? "recent" : ""}` : "";
      button.className = `line ${placeOfLine(line).isDown ? "down" : "across"} ${look}`;
      button.toggleAttribute("data-sent", line === sent);
      button.toggleAttribute("data-safe", safeLines.includes(line));
      button.toggleAttribute("data-in-question", move !== undefined && move.age < inQuestion);
      if (mark) button.dataset.mark = mark;
      else delete button.dataset.mark;
      const [first, second] = boxesBeside(line, this.size).map((box) => sidesOf(box).filter((side) => drawn.has(side)).length);
      const beside = second === undefined ? "line-beside-one" : "line-beside-two";
      const label = player ? text("line-drawn", { line, name: player.name }) : text(beside, { line, first, second });
      button.setAttribute("aria-label", mark ? `${label}. ${text(MARK_NAMES[mark])}` : label);
      button.setAttribute("aria-disabled", String(Boolean(move) || typeof drawer !== "number"));
    }
  }

  /**
   * @param {(string | null)[]} lines
   * @param {(Pair | null)[]} dots
   */
  highlight(lines, dots) {
    for (const [line, button] of this.lines) button.toggleAttribute("data-aimed", lines.includes(line));
    for (const [place, dot] of this.dots) dot.toggleAttribute("data-aimed", dots.map(String).includes(place));
  }

  /**
   * A pointer's place in boxes from the bottom left dot, and a box's side in pixels.
   * @param {PointerEvent} event
   * @returns {{ point: Pair, cell: number }}
   */
  locate({ clientX, clientY }) {
    const { left, bottom, width } = this.element.getBoundingClientRect();
    const cell = width / this.size[0];
    return { point: [(clientX - left) / cell, (bottom - clientY) / cell], cell };
  }

  /** @param {Pair} size */
  layOut(size) {
    const [across, down] = (this.size = size);
    this.element.replaceChildren();
    this.layout.style.setProperty("--across", String(across));
    this.layout.style.setProperty("--down", String(down));
    for (const parts of [this.lines, this.boxes, this.dots]) parts.clear();
    for (let y = 0; y <= down; y++) this.decorate("ruling", String(y + 1), [0, y]);
    // In reading order, for a screen reader.
    const rows = rowsOfLines(size);
    for (const line of rows.flat()) {
      const { start, isDown } = placeOfLine(line);
      const button = this.put(make("button", ""), start);
      button.tabIndex = line === rows[down]?.[across >> 1] ? 0 : -1;
      button.dataset.line = line;
      this.lines.set(line, button);
      if (!isDown || start[0] === across) continue;
      const box = this.put(make("span", ""), start);
      box.setAttribute("role", "img");
      this.boxes.set(dotName(start), box);
    }
    for (let x = 0; x <= across; x++) {
      this.decorate("letter", dotName([x, 0]).charAt(0), [x, 0]);
      for (let y = 0; y <= down; y++) this.dots.set(String([x, y]), this.decorate("dot", "", [x, y]));
    }
    this.fitToSheet();
  }

  /**
   * @template {HTMLElement} T
   * @param {T} part
   * @param {Pair} place
   */
  put(part, [x, y]) {
    part.style.setProperty("--x", String(x));
    part.style.setProperty("--y", String(y));
    return this.element.appendChild(part);
  }

  /**
   * @param {string} classes
   * @param {string} label
   * @param {Pair} place
   */
  decorate(classes, label, place) {
    const made = this.put(make("span", classes, label), place);
    made.setAttribute("aria-hidden", "true");
    return made;
  }

  fitToSheet() {
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(this.sheet);
    const width = this.sheet.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const height = this.sheet.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    const cell = Math.floor(Math.min(width / this.size[0], height / this.size[1], LARGEST_CELL_PIXELS));
    if (cell > 0) this.element.style.setProperty("--cell", `${cell}px`);
  }

  /** @param {KeyboardEvent} event */
  focusNextLine(event) {
    const [step, rows] = [ARROWS[event.key], rowsOfLines(this.size)];
    const line = (event.target instanceof HTMLElement && event.target.dataset.line) || "";
    const y = rows.findIndex((row) => row.includes(line));
    if (!step || y < 0 || event.altKey) return;
    event.preventDefault();
    const row = rows[y + step[1]] ?? [];
    const next = this.lines.get(row[Math.min((rows[y]?.indexOf(line) ?? 0) + step[0], row.length - 1)] ?? "");
    if (!next) return;
    for (const button of this.lines.values()) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }
}
