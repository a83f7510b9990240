// The tournament on a room's page: the standings, one's own rounds, and the games to watch.

import { byId, make, makeButton } from "../page/dom.js";

/** From left to right. */
const PODIUM_PLACES = [2, 1, 3];

/** @param {StandingRow} row */
function standingRow({ place, name, points, games, byes, tieBreak, isOwn }) {
  const cells = [
    make("td", "", String(place)),
    make("th", "", make("bdi", "", name)),
    make("td", "points", String(points)),
    make("td", "", games),
    make("td", "", String(byes)),
    make("td", "", String(tieBreak)),
  ];
  const row = make("tr", "", ...cells);
  if (isOwn) row.setAttribute("aria-current", "true");
  return row;
}

/**
 * Those who share a place share its step.
 * @param {number} place
 * @param {StandingRow[]} standings
 */
function step(place, standings) {
  const names = standings.filter((row) => row.place === place).map(({ name }) => make("bdi", "", name));
  return make("div", `place${place}`, ...names, ...(names.length ? [make("b", "", String(place))] : []));
}

/**
 * @param {"own-rounds" | "to-watch"} id
 * @param {GameLink[]} games
 * @param {(key: string) => void} onOpen
 */
function drawList(id, games, onOpen) {
  const rows = games.map(({ text, key }) => make("li", "", key ? makeButton("slight", () => onOpen(key), text) : text));
  byId(`${id}-list`).replaceChildren(...rows);
  byId(id).hidden = rows.length === 0;
}

/**
 * @param {WordedBulletin} bulletin
 * @param {(key: string) => void} onOpen
 */
export function drawBulletin({ heading, scoring, isFinished, standings, ownGames, toWatch }, onOpen) {
  // Someone who is not in them needs the way in first.
  const follower = byId(standings.some(({ isOwn }) => isOwn) ? "hero" : "own-rounds");
  if (follower.previousElementSibling !== byId("standings")) follower.before(byId("standings"));
  byId("standings").hidden = standings.length === 0;
  byId("standings-heading").textContent = heading;
  byId("scoring").textContent = scoring;
  byId("standings-rows").replaceChildren(...standings.map(standingRow));
  byId("podium").replaceChildren(...(isFinished ? PODIUM_PLACES.map((place) => step(place, standings)) : []));
  drawList("own-rounds", ownGames, onOpen);
  drawList("to-watch", toWatch, onOpen);
}
