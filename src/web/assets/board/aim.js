// Choosing a line, as a state with no DOM in it. A line is drawn only if it is the one on show.

import { distance, isOnPage, lineName } from "./geometry.js";
import { Gesture, targetAt } from "./gesture.js";

export class Aim {
  /**
   * @param {Pair} size
   * @param {(line: string) => boolean} isDrawn
   * @param {() => boolean} needsSecondPress
   */
  constructor(size, isDrawn, needsSecondPress) {
    this.size = size;
    this.isDrawn = isDrawn;
    this.needsSecondPress = needsSecondPress;
    /** @type {Gesture | null} The press that is down. */
    this.gesture = null;
    /** @type {string | null} The line that this press landed on. Sliding away cancels it, and draws no other. */
    this.pressedLine = null;
    /** @type {string | null} These two are what is under the finger or the mouse. */
    this.line = null;
    /** @type {Pair | null} */
    this.dot = null;
    /** @type {Pair | null} A dot that was tapped, and waits for its neighbour. */
    this.chosenDot = null;
    /** @type {string | null} A line that waits for its second press. */
    this.chosenLine = null;
  }

  /** @param {Target} target */
  show(target) {
    [this.line, this.dot] = [null, null];
    if (!target?.every((dot) => isOnPage(dot, this.size))) return;
    const line = target.length === 2 ? lineName(...target) : null;
    if (this.pressedLine && line !== this.pressedLine) return;
    if (line && !this.isDrawn(line)) this.line = line;
    else if (!line) this.dot = target[0];
    // A tap on a neighbour that is joined already chooses that dot instead.
    else if (target[0] === this.chosenDot) this.dot = target[1] ?? null;
  }

  /** @param {Pair} point */
  hover(point) {
    this.show(targetAt(point, this.chosenDot));
  }

  /** @param {ConstructorParameters<typeof Gesture>} landing */
  press(...landing) {
    this.endPress();
    this.gesture = new Gesture(...landing);
    this.show(this.gesture.target(this.chosenDot));
    this.pressedLine = this.line;
  }

  /** @param {Pair} point */
  moveTo(point) {
    this.gesture?.moveTo(point);
    this.show(this.gesture?.target(this.chosenDot) ?? null);
  }

  /**
   * @param {Pair} point
   * @returns {string | null} The line to draw.
   */
  lift(point) {
    const shown = this.line;
    this.moveTo(point);
    if (shown && shown === this.line) return this.choose(shown);
    const dot = this.gesture?.isTap ? this.dot : null;
    const wasChosen = dot && this.chosenDot && distance(this.chosenDot, dot) === 0;
    this.reset();
    this.chosenDot = wasChosen ? null : dot;
    return null;
  }

  /**
   * @param {string} line
   * @returns {string | null} That line, unless it needs a second press.
   */
  choose(line) {
    const mustWait = this.needsSecondPress() && !this.isDrawn(line) && line !== this.chosenLine;
    this.reset();
    this.chosenLine = mustWait ? line : null;
    return mustWait ? null : line;
  }

  /** The line that lifting the finger would draw. */
  lineOnLifting() {
    return this.gesture && (!this.needsSecondPress() || this.line === this.chosenLine) ? this.line : null;
  }

  endPress() {
    this.gesture = this.pressedLine = this.line = this.dot = null;
  }

  reset() {
    this.endPress();
    this.chosenDot = this.chosenLine = null;
  }
}
