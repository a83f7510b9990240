// The rows of players above a board.

import { make } from "../page/dom.js";
import { chip, nameAmong } from "../page/names.js";
import { positionAfter } from "./position.js";

/**
 * @param {Sheet} sheet
 * @param {number} linesDrawn
 * @param {(seat: number) => { isCurrent: boolean, notes?: Node[], hasWon?: boolean }} describe
 */
export function playerRows(sheet, linesDrawn, describe) {
  const { scores } = positionAfter(sheet, linesDrawn);
  return sheet.players.map((player, seat) => {
    const { isCurrent, notes = [], hasWon } = describe(seat);
    const score = make("b", "score", `${hasWon ? "★ " : ""}${scores[seat]}`);
    return make("li", `ink${player.ink} ${isCurrent ? "current" : ""}`, chip(player), nameAmong(player.name, sheet.players), ...notes, score);
  });
}
