// The records of the latest games that have ended in this browser. Their tables may be long gone.

import { load, save } from "./storage.js";

const KEY = "dots-finished-1";
const GAMES_KEPT = 100;

/** @returns {FinishedGame[]} The latest first. */
export function finishedGames() {
  const games = [load("localStorage", KEY)].flat();
  return games.filter((game) => ["id", "record", "fileName"].every((key) => typeof game?.[key] === "string"));
}

/** @param {FinishedGame} game It may have ended once already, before an undo. */
export function keepFinished(game) {
  save("localStorage", KEY, [game, ...finishedGames().filter(({ id }) => id !== game.id)].slice(0, GAMES_KEPT));
}

/** @param {string} id */
export function forgetFinished(id) {
  save("localStorage", KEY, finishedGames().filter((game) => game.id !== id));
}

/**
 * Makes a link save a game's record, or hides it.
 * @param {HTMLAnchorElement} link
 * @param {FinishedGame | null | undefined} game
 */
export function offerRecord(link, game) {
  URL.revokeObjectURL(link.href);
  link.hidden = !game;
  if (!game) return;
  link.href = URL.createObjectURL(new Blob([game.record], { type: "application/octet-stream" }));
  link.download = game.fileName;
}
