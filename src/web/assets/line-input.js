// Choosing a line: by touch, mouse or keyboard.

import { rows } from "./board.js";
import { byId } from "./dom.js";

/** @typedef {import("./board.js").Place} Place */

/** How far from a line's middle it can be touched, in boxes. The next line's middle is 0.71 away. */
const REACH = 0.62;
/** A click this soon after a lift is the browser's echo of it, in milliseconds. */
const ECHO = 500;
/** @type {Record<string, Pair>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const sheet = byId("sheet");
const board = byId("board");

export class LineInput {
  /**
   * @param {(line: string) => void} onDraw
   * @param {() => void} onAim
   */
  constructor(onDraw, onAim) {
    this.onDraw = onDraw;
    this.onAim = onAim;
    /** @type {Scene | null} The scene, while a line may be drawn in it. */
    this.scene = null;
    /** @type {number | null} The pointer that is down. */
    this.pointer = null;
    /** @type {Place | null} */
    this.aimed = null;
    this.liftedAt = -ECHO;
    sheet.addEventListener("pointerdown", (event) => this.press(event));
    sheet.addEventListener("pointermove", (event) => this.move(event));
    sheet.addEventListener("pointerup", (event) => this.lift(event));
    sheet.addEventListener("pointercancel", () => this.cancel());
    sheet.addEventListener("pointerleave", () => this.cancel());
    sheet.addEventListener("contextmenu", (event) => this.pointer === null || event.preventDefault());
    board.addEventListener("click", (event) => this.click(event));
    board.addEventListener("keydown", (event) => this.step(event));
  }

  /** @param {Scene | null} scene */
  allow(scene) {
    // A touch belongs to the turn that it began in.
    const isSameTurn = scene?.revision === this.scene?.revision;
    this.scene = scene;
    sheet.className = scene ? `table ready ink${scene.players[scene.subject ?? 0]?.ink}` : "table";
    if (!isSameTurn) this.cancel();
  }

  cancel() {
    this.pointer = null;
    this.aim(null);
  }

  /** @param {Place | null} place */
  aim(place) {
    this.aimed?.button.removeAttribute("data-aimed");
    place?.button.setAttribute("data-aimed", "");
    this.aimed = place;
    this.onAim();
  }

  /** @param {PointerEvent} event */
  nearest({ clientX, clientY }) {
    if (!this.scene) return null;
    const { left, bottom, width } = board.getBoundingClientRect();
    const cell = width / this.scene.size[0];
    const [x, y] = [(clientX - left) / cell, (bottom - clientY) / cell];
    const distance = (/** @type {Place} */ { line: { at, isDown } }) =>
      Math.hypot(at[0] + (isDown ? 0 : 0.5) - x, at[1] + (isDown ? 0.5 : 0) - y);
    const near = rows.flat().filter((place) => place.isOpen && distance(place) < REACH);
    return near.sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }

  /** @param {PointerEvent} event */
  press(event) {
    // A second finger means a pinch or a slip.
    if (!this.scene || !event.isPrimary || event.button !== 0) return this.cancel();
    this.pointer = event.pointerId;
    sheet.setPointerCapture(event.pointerId);
    this.aim(this.nearest(event));
  }

  /** @param {PointerEvent} event */
  move(event) {
    const isHovering = event.pointerType !== "touch" && event.buttons === 0;
    if (event.pointerId === this.pointer || isHovering) this.aim(this.nearest(event));
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const chosen = event.pointerId === this.pointer ? this.aimed : null;
    this.liftedAt = event.timeStamp;
    this.cancel();
    if (chosen) this.onDraw(chosen.line.name);
  }

  /**
   * Enter, Space or a screen reader's double tap.
   * @param {MouseEvent} event
   */
  click(event) {
    const place = rows.flat().find(({ button }) => button === event.target);
    const isEcho = event.detail > 0 && event.timeStamp - this.liftedAt < ECHO;
    if (place && !isEcho) this.onDraw(place.line.name);
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    const step = STEPS[event.key];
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
}
