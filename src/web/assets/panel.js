// What stands around the board: the players, their wins and the last lines.

import { clockFace } from "./clocks.js";
import { byId, chip, make } from "./dom.js";

const LAST_LINES = 8;

/**
 * A chip that a screen reader reads as the name.
 * @param {ScenePlayer} player
 */
const named = (player) => [chip(player), make("i", "unseen", `, ${player.name}:`)];

/** @param {Scene} scene */
export function drawPanel(scene) {
  byId("about").textContent = scene.about;
  byId("players").replaceChildren(...scene.players.map((player) => playerRow(scene, player)));
  byId("players").classList.toggle("two-clocks", scene.players.length === 2 && scene.players.some(({ clock }) => clock));
  const last = scene.moves.slice(-LAST_LINES).reverse();
  byId("last").replaceChildren(...last.map((move) => moveRow(scene, move)));
  const wins = scene.players.map((player) => make("span", "", ...named(player), ` ${player.gamesWon}`));
  byId("tally").replaceChildren(...(scene.tally ? [make("span", "quiet", scene.tally), ...wins] : []));
}

/**
 * @param {Scene} scene
 * @param {ScenePlayer} player
 */
function playerRow(scene, player) {
  const row = make(
    "li",
    `ink${player.ink} ${player.isToDraw || player.hasWon ? "current" : ""}`,
    chip(player),
    make("bdi", "name", player.name),
    make("small", player.isAway ? "alert" : "quiet", player.status ?? ""),
  );
  if (player.clock && !scene.inLobby) row.append(clockFace(player.clock));
  if (!scene.inLobby) row.append(make("b", "score", `${player.hasWon ? "★ " : ""}${player.score}`));
  return row;
}

/**
 * @param {Scene} scene
 * @param {SceneMove} move
 */
function moveRow(scene, { seat, line, claimed, tag }) {
  const player = scene.players[seat];
  const who = player ? named(player) : [];
  const gain = make("b", "", claimed > 0 ? ` +${claimed}` : "");
  return make("li", "", ...who, ` ${line}`, gain, make("span", "quiet", tag ? ` ${tag}` : ""));
}
