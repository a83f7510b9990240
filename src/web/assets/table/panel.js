// What stands around the board: the players, their wins and the last lines.

import { playerRows } from "../board/players.js";
import { byId, make } from "../page/dom.js";
import { chip } from "../page/names.js";
import { clockFace } from "./clocks.js";

const LAST_LINES = 8;

/**
 * A chip that a screen reader reads as the name.
 * @param {SheetPlayer | undefined} player
 */
const named = (player) => (player ? [chip(player), make("i", "unseen", `, ${player.name}:`)] : []);

/** @param {Scene} scene */
export function drawPanel({ about, sheet, seats, inLobby, tally }) {
  const describe = (/** @type {number} */ seat) => {
    const { status, isAway, isToDraw, hasWon, clock } = seats[seat] ?? {};
    const notes = [make("small", isAway ? "alert" : "quiet", status ?? ""), ...(clock && !inLobby ? [clockFace(clock)] : [])];
    return { isCurrent: Boolean(isToDraw || hasWon), hasWon, notes };
  };
  byId("about").textContent = about;
  byId("players").replaceChildren(...playerRows(sheet, sheet.moves.length, describe));
  byId("players").classList.toggle("two-clocks", seats.length === 2 && seats.some(({ clock }) => clock));
  byId("last").replaceChildren(...sheet.moves.slice(-LAST_LINES).reverse().map((move) => moveRow(sheet, move)));
  const wins = seats.map(({ gamesWon }, seat) => make("span", "", ...named(sheet.players[seat]), ` ${gamesWon}`));
  byId("tally").replaceChildren(...(tally ? [make("span", "quiet", tally), ...wins] : []));
}

/**
 * @param {Sheet} sheet
 * @param {SheetMove} move
 */
function moveRow({ players }, { seat, line, claims, tag }) {
  const gain = make("b", "", claims.length > 0 ? ` +${claims.length}` : "");
  return make("li", "", ...named(players[seat]), ` ${line}`, gain, make("span", "quiet", tag ? ` ${tag}` : ""));
}
