// The browser's unfinished games in a room.

import { byId, make } from "./dom.js";
import { tableAddress } from "./place.js";
import { storedTickets } from "./ticket.js";
import { text } from "./words.js";

let drawn = "";

/** @returns {OwnGame[]} */
export function ownGames() {
  return storedTickets().flatMap(({ key, holdsSeat, ink }) => (key && holdsSeat ? [{ key, ink: ink ?? null }] : []));
}

/** @param {GameNews} game */
function row({ key, stage, outline }) {
  const link = make("a", "button", make("span", "", outline ?? ""));
  link.href = tableAddress(key);
  if (stage === "yourTurn") link.append(make("b", "alert", text("your-turn")));
  return make("li", "", link);
}

/** @param {GameNews[]} games */
export function drawGames(games) {
  // Rows that are made afresh would lose a press that is under way, and the keyboard's focus.
  if (JSON.stringify(games) === drawn) return;
  drawn = JSON.stringify(games);
  const rows = ["yourTurn", "unfinished"].flatMap((stage) => games.filter((game) => game.stage === stage).map(row));
  byId("games").replaceChildren(...rows);
  byId("own-games").hidden = rows.length === 0;
}
