// The tournament on a room's page: the standings, one's own rounds, and the games to watch.

import { byId, make } from "./dom.js";
import { tableAddress } from "./place.js";

const PODIUM_PLACES = 3;

/**
 * @param {StandingRow} row
 * @param {boolean} isFinished
 */
function standingRow({ place, name, points, games, tieBreak, isOwn }, isFinished) {
  const star = isFinished && place <= PODIUM_PLACES ? " ★" : "";
  const cells = [
    make("td", "", `${place}${star}`),
    make("th", "", make("bdi", "", name)),
    make("td", "points", String(points)),
    make("td", "", games),
    make("td", "", String(tieBreak)),
  ];
  const row = make("tr", "", ...cells);
  if (isOwn) row.setAttribute("aria-current", "true");
  return row;
}

/**
 * @param {"own-rounds" | "to-watch"} id
 * @param {GameLink[]} games
 */
function drawList(id, games) {
  const rows = games.map(({ text, key }) => {
    if (!key) return make("li", "", text);
    return make("li", "", Object.assign(make("a", "", text), { href: tableAddress(key) }));
  });
  byId(`${id}-list`).replaceChildren(...rows);
  byId(id).hidden = rows.length === 0;
}

/** @param {WordedBulletin} bulletin */
export function drawBulletin({ heading, scoring, isFinished, standings, ownGames, toWatch }) {
  byId("standings").hidden = standings.length === 0;
  byId("standings-heading").textContent = heading;
  byId("scoring").textContent = scoring;
  byId("standings-rows").replaceChildren(...standings.map((row) => standingRow(row, isFinished)));
  drawList("own-rounds", ownGames);
  drawList("to-watch", toWatch);
}
