// The browser's unfinished games in a room.

import { keepFinished } from "../kept/finished-games.js";
import { changeTicket, storedTickets } from "../kept/ticket.js";
import { byId, fill } from "../page/dom.js";
import { gameRow } from "../page/game-row.js";
import { text } from "../page/words.js";

/** The room says no more about so many. */
const MOST_GAMES = 30;

const ticketAt = (/** @type {string} */ key) => storedTickets().find((ticket) => ticket.key === key);

/** @returns {OwnGame[]} */
export function ownGames() {
  const unfinished = storedTickets().filter(({ holdsSeat, isOver, isDismissed }) => holdsSeat && !isOver && !isDismissed);
  return unfinished.flatMap(({ key, token }) => (key ? [{ key, token }] : [])).slice(0, MOST_GAMES);
}

/**
 * @param {GameNews[]} games
 * @param {(key: string) => void} onOpen
 * @returns {boolean} Whether any has ended, and so gone among the finished games.
 */
export function drawGames(games, onOpen) {
  for (const { key, game } of games) {
    if (game?.finished) keepFinished(game.finished);
    if (!game || game.finished) changeTicket(ticketAt(key), game ? { isOver: true } : { holdsSeat: false });
  }
  const listed = games.flatMap(({ key, game }) => (game && !game.finished && !ticketAt(key)?.isDismissed ? [{ key, ...game }] : []));
  listed.sort((a, b) => Number(b.isOwnTurn) - Number(a.isOwnTurn));
  const row = (/** @type {typeof listed[number]} */ { key, outline, started, isOwnTurn }) => {
    const dismiss = () => {
      changeTicket(ticketAt(key), { isDismissed: true });
      drawGames(games, onOpen);
    };
    const about = { title: outline, started, badge: isOwnTurn ? text("your-turn") : "", isUrgent: isOwnTurn };
    return gameRow(about, () => onOpen(key), text("remove-unfinished"), dismiss);
  };
  fill(byId("games"), listed, () => listed.map(row));
  byId("own-games").classList.toggle("has-unfinished", listed.length > 0);
  return games.some(({ game }) => game?.finished);
}
