// Feeds a board's touches, clicks and keys to its aim.

import { load, save } from "../kept/storage.js";
import { ignoreRepeatOf, isRepeatedTap } from "../page/double-tap.js";
import { text } from "../page/words.js";
import { Aim } from "./aim.js";
import { positionAfter } from "./position.js";

const SECOND_PRESS_KEY = "dots-second-press";
/** A click this soon after a lift is the browser's echo of it, in milliseconds. */
const ECHO = 500;

// eslint-disable-next-line no-restricted-properties -- Used only where it exists.
const viewport = window.visualViewport;
const isZoomed = () => (viewport?.scale ?? 1) > 1.05;

export const needsSecondPress = () => load("localStorage", SECOND_PRESS_KEY) === true;
export const setSecondPress = (/** @type {boolean} */ isNeeded) => save("localStorage", SECOND_PRESS_KEY, isNeeded);

export class LineInput {
  /**
   * @param {import("./board.js").Board} board
   * @param {(line: string) => void} onDraw
   * @param {() => void} onChange Called when `guidance` may have changed.
   */
  constructor(board, onDraw, onChange) {
    this.board = board;
    this.onDraw = onDraw;
    this.onChange = onChange;
    /** @type {Aim | null} There is one while a line may be drawn. */
    this.aim = null;
    /** @type {unknown} */
    this.turn = null;
    this.liftedAt = -ECHO;
    const { sheet } = board;
    sheet.addEventListener("pointerdown", (event) => this.press(event));
    sheet.addEventListener("pointermove", (event) => this.move(event));
    sheet.addEventListener("pointerup", (event) => this.lift(event));
    sheet.addEventListener("pointercancel", () => this.endPress());
    sheet.addEventListener("pointerleave", () => this.endPress());
    sheet.addEventListener("contextmenu", (event) => this.aim?.gesture && event.preventDefault());
    sheet.addEventListener("click", (event) => this.click(event));
    sheet.addEventListener("keydown", (event) => event.key === "Escape" && this.letGo(event));
    viewport?.addEventListener("resize", () => sheet.classList.toggle("zoomed", isZoomed()));
  }

  /**
   * A touch belongs to the turn that it began in.
   * @param {Sheet | null} sheet With all its lines drawn. `null` while none may be added.
   * @param {unknown} turn Tells one turn from another.
   */
  allow(sheet, turn) {
    this.board.sheet.classList.toggle("ready", sheet !== null);
    if (turn === this.turn && Boolean(sheet) === Boolean(this.aim)) return;
    const drawn = sheet && positionAfter(sheet, sheet.moves.length).lines;
    this.aim = sheet && new Aim(sheet.size, (line) => Boolean(drawn?.has(line)), needsSecondPress);
    this.turn = turn;
    this.board.highlight([], []);
  }

  /** @returns {{ headline?: string, detail: string } | null} What to do next, while a line is half chosen. */
  guidance() {
    const { aim } = this;
    const line = aim?.lineOnLifting();
    if (line) return { headline: text("lift-to-draw", { line }), detail: text("lift-to-draw-detail") };
    if (aim?.chosenLine) return { detail: text("press-again", { line: aim.chosenLine }) };
    return aim?.chosenDot || (aim?.gesture && aim.dot) ? { detail: text("next-dot") } : null;
  }

  changed() {
    if (this.aim) this.board.highlight([this.aim.line, this.aim.chosenLine], [this.aim.dot, this.aim.chosenDot]);
    this.onChange();
  }

  endPress() {
    this.aim?.endPress();
    this.changed();
  }

  /** @param {KeyboardEvent} event */
  letGo(event) {
    if (this.guidance()) event.preventDefault();
    this.aim?.reset();
    this.changed();
  }

  /** @param {PointerEvent} event */
  press(event) {
    // A second finger means a pinch or a slip.
    if (!this.aim || !event.isPrimary || event.button !== 0 || isRepeatedTap()) return this.endPress();
    const { point, cell } = this.board.locate(event);
    // On a zoomed page, a finger that moves is panning.
    this.aim.press(point, cell, event.pointerType === "mouse" || !isZoomed());
    this.board.sheet.setPointerCapture(event.pointerId);
    this.changed();
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (this.aim?.gesture) this.aim.moveTo(this.board.locate(event).point);
    else if (this.aim && event.pointerType !== "touch" && event.buttons === 0) this.aim.hover(this.board.locate(event).point);
    else return;
    this.changed();
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.liftedAt = event.timeStamp;
    if (!this.aim?.gesture) return;
    const dotBefore = this.aim.chosenDot;
    const line = this.aim.lift(this.board.locate(event).point);
    if (line || dotBefore || this.aim.chosenDot) ignoreRepeatOf(event);
    this.changed();
    if (line) this.onDraw(line);
  }

  /**
   * Enter, Space or a screen reader's double tap.
   * @param {MouseEvent} event
   */
  click(event) {
    const pressed = event.target instanceof HTMLElement && event.target.dataset.line;
    const isEcho = event.detail > 0 && event.timeStamp - this.liftedAt < ECHO;
    if (!pressed || isEcho) return;
    // Out of turn it is still sent, so that the host says why it cannot be drawn.
    const line = this.aim ? this.aim.choose(pressed) : pressed;
    this.changed();
    if (line) this.onDraw(line);
  }
}
