// What a tap or a drag means. Points and lengths are in boxes, from the bottom left dot, unless
// they are said to be in pixels. Between any two meanings there is a gap that means nothing.

import { distance } from "./geometry.js";

/** A tap is on a dot within the first of these, and on a line only beyond the second. */
const DOT_REACH = 0.25;
const LINE_CLEARANCE = 0.29;
/** From a line's middle, along and across added up. At 0.5 another line is as near. */
const LINE_REACH = 0.43;
/** A press that moves further than this is no longer a tap. */
const TAP_MOVEMENT_PIXELS = 12;
/** How far from a dot a finger that is going from dot to dot may be. */
const ROUGH_REACH = 0.36;
/** How far from its first dot a drag may end. */
const SHORTEST_DRAG = 0.64;
const LONGEST_DRAG = 1.45;
/** A drag that has been this far from its first dot is a swipe, even if it comes back. */
const SWIPE = 1.7;

/** @type {(point: Pair) => Pair} */
const nearestDot = ([x, y]) => [Math.round(x), Math.round(y)];

/**
 * Where a point lies along and across the nearest of the four lines from a dot, and that line's far dot.
 * @param {Pair} dot
 * @param {Pair} point
 * @returns {{ along: number, across: number, neighbour: Pair }}
 */
function seenFrom([x, y], point) {
  const [right, up] = [point[0] - x, point[1] - y];
  return Math.abs(right) > Math.abs(up)
    ? { along: Math.abs(right), across: Math.abs(up), neighbour: [x + Math.sign(right), y] }
    : { along: Math.abs(up), across: Math.abs(right), neighbour: [x, y + Math.sign(up)] };
}

/**
 * Drawn lines count too, so that a tap on one is never given to its neighbour.
 * @param {Pair} point
 * @param {Pair | null} chosenDot While there is one, no line is meant that does not start from it.
 * @returns {Target}
 */
export function targetAt(point, chosenDot) {
  const dot = nearestDot(point);
  const fromDot = distance(dot, point);
  if (chosenDot && fromDot < ROUGH_REACH) return distance(chosenDot, dot) === 1 ? [chosenDot, dot] : [dot];
  if (fromDot < DOT_REACH) return [dot];
  const { along, across, neighbour } = seenFrom(dot, point);
  const isOnLine = fromDot > LINE_CLEARANCE && 0.5 - along + across < LINE_REACH;
  const startsRight = !chosenDot || [dot, neighbour].some((end) => distance(end, chosenDot) === 0);
  return isOnLine && startsRight ? [dot, neighbour] : null;
}

/** One press, from where it lands until it lifts. */
export class Gesture {
  /**
   * @param {Pair} start
   * @param {number} cell A box's side, in pixels.
   * @param {boolean} mayDrag
   */
  constructor(start, cell, mayDrag) {
    this.start = start;
    this.end = start;
    this.cell = cell;
    this.firstDot = nearestDot(start);
    this.isTap = true;
    this.mayBeDrag = mayDrag && distance(this.firstDot, start) < ROUGH_REACH;
  }

  /** @param {Pair} point */
  moveTo(point) {
    this.end = point;
    if (distance(this.start, point) * this.cell > TAP_MOVEMENT_PIXELS) this.isTap = false;
    if (distance(this.firstDot, point) > SWIPE) this.mayBeDrag = false;
  }

  /**
   * What it would mean if it ended now. A drag that is short of a line is on its first dot.
   * @param {Pair | null} chosenDot
   * @returns {Target}
   */
  target(chosenDot) {
    if (this.isTap) return targetAt(this.start, chosenDot);
    if (!this.mayBeDrag) return null;
    const { along, across, neighbour } = seenFrom(this.firstDot, this.end);
    if (along < SHORTEST_DRAG) return [this.firstDot];
    return along < LONGEST_DRAG && across < ROUGH_REACH ? [this.firstDot, neighbour] : null;
  }
}
