// Choosing a line: by touch, mouse or keyboard.

import { focusNextLine, hasDot, highlight, locate, placeBetween, placeOf } from "./board.js";
import { byId, typed } from "./dom.js";
import { ignoreRepeatOf, isRepeatedTap } from "./double-tap.js";
import { Gesture, distance, targetAt } from "./gesture.js";
import { load, save } from "./storage.js";
import { text } from "./words.js";

const SECOND_PRESS_KEY = "dots-second-press";
/** A click this soon after a lift is the browser's echo of it, in milliseconds. */
const ECHO = 500;
/** A finger that slides off the screen is last seen within this many pixels of its edge. */
const SCREEN_EDGE = 10;

const sheet = byId("sheet");
const secondPress = typed("second-press", HTMLInputElement);
// eslint-disable-next-line no-restricted-properties -- Used only where it exists.
const viewport = window.visualViewport;
const isZoomed = () => (viewport?.scale ?? 1) > 1.05;

/** @param {PointerEvent} event */
function hasSlidOff({ clientX: x, clientY: y }) {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const isOnScreen = Math.min(x, y, clientWidth - x, clientHeight - y) > SCREEN_EDGE;
  return !isOnScreen || x < left || x > right || y < top || y > bottom;
}

export class LineInput {
  /**
   * @param {(line: string) => void} onDraw
   * @param {() => void} onChange Called when `guidance` may have changed.
   */
  constructor(onDraw, onChange) {
    this.onDraw = onDraw;
    this.onChange = onChange;
    /** @type {Scene | null} The scene, while a line may be drawn in it. */
    this.scene = null;
    /** @type {Gesture | null} The press that is down. */
    this.gesture = null;
    /** @type {Target} What is under the finger or the mouse. */
    this.aimed = null;
    /** @type {Pair | null} A dot that was tapped, and waits for its neighbour. */
    this.chosenDot = null;
    /** @type {Place | null} A line that waits for its second press. */
    this.chosenLine = null;
    this.liftedAt = -ECHO;
    sheet.addEventListener("pointerdown", (event) => this.press(event));
    sheet.addEventListener("pointermove", (event) => this.move(event));
    sheet.addEventListener("pointerup", (event) => this.lift(event));
    sheet.addEventListener("pointercancel", () => this.endPress());
    sheet.addEventListener("pointerleave", () => this.endPress());
    sheet.addEventListener("contextmenu", (event) => this.gesture && event.preventDefault());
    sheet.addEventListener("click", (event) => this.click(event));
    sheet.addEventListener("keydown", (event) => (event.key === "Escape" ? this.reset() : focusNextLine(event)));
    viewport?.addEventListener("resize", () => sheet.classList.toggle("zoomed", isZoomed()));
    secondPress.checked = load("localStorage", SECOND_PRESS_KEY) === true;
    secondPress.addEventListener("change", () => {
      save("localStorage", SECOND_PRESS_KEY, secondPress.checked);
      this.reset();
    });
  }

  /** @param {Scene | null} scene */
  allow(scene) {
    // A touch belongs to the turn that it began in.
    const isSameTurn = scene?.revision === this.scene?.revision;
    this.scene = scene;
    sheet.classList.toggle("ready", scene !== null);
    if (!isSameTurn) this.reset();
  }

  /** @returns {{ headline?: string, detail: string } | null} What to do next, while a line is half chosen. */
  guidance() {
    const line = this.openPlace(this.aimed)?.line.name;
    if (this.gesture && line && (!secondPress.checked || line === this.chosenLine?.line.name)) {
      return { headline: text("lift-to-draw", { line }), detail: text("lift-to-draw-detail") };
    }
    if (this.chosenLine) return { detail: text("press-again", { line: this.chosenLine.line.name }) };
    return this.chosenDot || (this.gesture && this.aimed?.length === 1) ? { detail: text("next-dot") } : null;
  }

  reset() {
    this.chosenDot = this.chosenLine = null;
    this.endPress();
  }

  endPress() {
    this.gesture = null;
    this.aim(null);
  }

  /** @param {Target} target */
  aim(target) {
    this.aimed = target;
    const dot = target?.length === 1 ? target[0] : null;
    highlight([this.openPlace(target), this.chosenLine], [dot, this.chosenDot]);
    this.onChange();
  }

  /** @param {Target} target */
  openPlace(target) {
    const place = target?.length === 2 ? placeBetween(...target) : null;
    return place?.isOpen ? place : null;
  }

  /**
   * A tap on the chosen dot's neighbour means the line between them.
   * @param {Target} target
   * @returns {Target}
   */
  fromChosenDot(target) {
    if (target?.length !== 1 || !this.chosenDot) return target;
    return this.openPlace([this.chosenDot, target[0]]) ? [this.chosenDot, target[0]] : target;
  }

  /** @param {PointerEvent} event */
  press(event) {
    // A second finger means a pinch or a slip.
    if (!this.scene || !event.isPrimary || event.button !== 0 || isRepeatedTap()) return this.endPress();
    const { point, cell } = locate(event);
    // On a zoomed page, a finger that moves is panning.
    this.gesture = new Gesture(point, cell, event.pointerType === "mouse" || !isZoomed());
    sheet.setPointerCapture(event.pointerId);
    this.move(event);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { point, cell } = locate(event);
    if (this.gesture) {
      this.gesture.moveTo(point);
      if (this.gesture.isTap) this.aim(this.fromChosenDot(this.gesture.target()));
      else this.aim(hasSlidOff(event) ? null : this.gesture.target());
    } else if (this.scene && event.pointerType !== "touch" && event.buttons === 0) {
      this.aim(this.fromChosenDot(targetAt(point, cell)));
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.liftedAt = event.timeStamp;
    if (!this.gesture) return;
    this.move(event);
    const place = this.openPlace(this.aimed);
    const dot = this.gesture.isTap && this.aimed?.length === 1 ? this.aimed[0] : null;
    if (place) {
      if (this.choose(place)) ignoreRepeatOf(event);
    } else if (dot && hasDot(dot)) {
      const wasChosen = this.chosenDot && distance(this.chosenDot, dot) === 0;
      [this.chosenDot, this.chosenLine] = [wasChosen ? null : dot, null];
      ignoreRepeatOf(event);
      this.endPress();
    } else {
      this.reset();
    }
  }

  /**
   * Enter, Space or a screen reader's double tap.
   * @param {MouseEvent} event
   */
  click(event) {
    const place = placeOf(event.target);
    const isEcho = event.detail > 0 && event.timeStamp - this.liftedAt < ECHO;
    if (place && !isEcho) this.choose(place);
  }

  /**
   * Draws the line and returns true, unless it needs a second press.
   * @param {Place} place
   */
  choose(place) {
    const mustWait = secondPress.checked && this.scene !== null && place.isOpen && place !== this.chosenLine;
    [this.chosenDot, this.chosenLine] = [null, mustWait ? place : null];
    this.endPress();
    if (!mustWait) this.onDraw(place.line.name);
    return !mustWait;
  }
}
