// What is on a sheet after some of its lines. The host has said who drew and claimed what.

import { dotName } from "./geometry.js";

/**
 * @param {Sheet} sheet
 * @param {number} linesDrawn
 */
export function positionAfter({ moves, players }, linesDrawn) {
  const drawn = moves.slice(0, linesDrawn);
  /** Each drawn line's seat, and how many lines have come since. */
  const lines = new Map(drawn.map(({ line, seat }, index) => [line, { seat, age: drawn.length - 1 - index }]));
  const owners = new Map(drawn.flatMap(({ claims, seat }) => claims.map((box) => [dotName(box), seat])));
  const scores = players.map((_, seat) => [...owners.values()].filter((owner) => owner === seat).length);
  return { lines, owners, scores };
}

/**
 * With its last line bold, and nothing laid over it.
 * @param {number} linesDrawn
 * @returns {Diagram}
 */
export const plainDiagram = (linesDrawn) => ({ linesDrawn, recent: 1, marks: [], shaded: [], chains: null });

/**
 * @param {Diagram} diagram
 * @param {WordedHint | null} hint
 * @returns {Diagram}
 */
export const withHint = (diagram, hint) => (hint ? { ...diagram, marks: hint.diagram.marks, shaded: hint.diagram.shaded } : diagram);
