// What stands around the page: the players, the countdown, the last lines and the talk.

import { byId, chip, counted, make, typed } from "./dom.js";

const LAST_LINES = 8;
const TALK_KEPT = 100;
const URGENT_SECONDS = 5;
/** How long an announcement stays for a screen reader to reach, in milliseconds. */
const SPOKEN_TIME = 10000;

const talk = byId("talk");
const showLatestTalk = () => (talk.scrollTop = talk.scrollHeight);
new ResizeObserver(showLatestTalk).observe(talk);
let ticking = 0;

/**
 * A chip that a screen reader reads as the name.
 * @param {Player} player
 */
const named = (player) => [chip(player), make("i", "unseen", `, ${player.name}:`)];

/** @param {Scene} scene */
export function drawPanel(scene) {
  const left = scene.size[0] * scene.size[1] - scene.boxes.length;
  const timer = scene.timerSeconds ? `${scene.timerSeconds} s a line` : "no timer";
  const about = [
    scene.size.join("×"),
    scene.inLobby ? timer : left > 0 && `${left} left`,
    scene.spectators > 0 && `${scene.spectators} watching`,
  ];
  byId("about").textContent = about.filter(Boolean).join(" · ");
  byId("players").replaceChildren(...scene.players.map((player) => playerRow(scene, player)));
  const subject = scene.players[scene.subject ?? -1];
  byId("subject").replaceChildren(subject ? chip(subject) : "");
  const last = scene.moves.slice(-LAST_LINES).reverse();
  byId("last").replaceChildren(...last.map((move) => moveRow(scene, move)));
  const wins = scene.players.map((player) => make("span", "", ...named(player), ` ${player.gamesWon}`));
  const heading = make("span", "quiet", `Games won, of ${scene.gamesPlayed}`);
  byId("tally").replaceChildren(...(scene.gamesPlayed > 0 ? [heading, ...wins] : []));
  offerRecord(scene);
  countDown(scene.millisecondsLeft);
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function playerRow(scene, player) {
  const isUsual = !scene.inLobby && ["joined", "host", "computer"].includes(player.standing);
  const row = make(
    "li",
    `ink${player.ink} ${player.isToDraw || player.hasWon ? "current" : ""}`,
    chip(player),
    make("bdi", "name", player.name),
    make("small", player.standing === "away" ? "alert" : "quiet", isUsual ? "" : player.standing),
  );
  if (!scene.inLobby) row.append(make("b", "score", `${player.hasWon ? "★ " : ""}${player.score}`));
  return row;
}

/**
 * @param {Scene} scene
 * @param {Move} move
 */
function moveRow(scene, { seat, line, claimed, tag }) {
  const player = scene.players[seat];
  const who = player ? named(player) : [];
  const gain = make("b", "", claimed > 0 ? ` +${claimed}` : "");
  return make("li", "", ...who, ` ${line}`, gain, make("span", "quiet", tag ? ` ${tag}` : ""));
}

/** @param {Scene} scene */
function offerRecord({ record }) {
  const link = typed("save", HTMLAnchorElement);
  URL.revokeObjectURL(link.href);
  link.hidden = !record;
  if (!record) return;
  link.href = URL.createObjectURL(new Blob([record.text], { type: "application/octet-stream" }));
  link.download = record.name;
}

/** @param {number | null} milliseconds */
export function countDown(milliseconds) {
  const countdown = byId("countdown");
  clearTimeout(ticking);
  countdown.hidden = milliseconds === null;
  if (milliseconds === null) return;
  const end = performance.now() + milliseconds;
  const tick = () => {
    const left = Math.max(0, end - performance.now());
    const seconds = Math.ceil(left / 1000);
    countdown.textContent = `${seconds} s`;
    countdown.className = seconds <= URGENT_SECONDS ? "alert" : "";
    if (left > 0) ticking = setTimeout(tick, left % 1000 || 1000);
  };
  tick();
}

/**
 * @param {string} text
 * @param {string} [from] Left out for news.
 */
export function hear(text, from) {
  const isolated = (/** @type {string} */ words) => make("bdi", "", words);
  talk.append(from ? make("p", "", make("b", "", isolated(from), ": "), isolated(text)) : make("p", "quiet", text));
  if (talk.childElementCount > TALK_KEPT) talk.firstElementChild?.remove();
  showLatestTalk();
}

/**
 * Has a screen reader say this, after whatever it is saying.
 * @param {string} text
 */
export function speak(text) {
  const spoken = byId("spoken").appendChild(make("p", "", text));
  setTimeout(() => spoken.remove(), SPOKEN_TIME);
}

/**
 * Reads out what has changed since `before`.
 * @param {Scene} scene
 * @param {Scene | null} before
 */
export function narrate(scene, before) {
  if (scene.revision === before?.revision && scene.headline === before.headline) return;
  const moves = scene.game === before?.game ? scene.moves.slice(before.moves.length) : [];
  const told = moves.slice(-LAST_LINES).map(({ seat, line, tag }) => {
    return `${scene.players[seat]?.name} draws ${line}${tag ? ` (${tag})` : ""}`;
  });
  if (moves.some((move) => move.claimed > 0)) {
    told.push(scene.players.map(({ name, score }) => `${name} ${score}`).join(", "));
  }
  const time = scene.mayDraw && scene.timerSeconds && counted(scene.timerSeconds, "second", "seconds");
  speak([...told, scene.headline, scene.detail, time].filter(Boolean).join(". ").replaceAll("!.", "!"));
}
