// What stands around the board: the players, the buttons, the countdown, the last lines and the log.

import { byId, chip, make, typed } from "./dom.js";
import { text } from "./words.js";

const LAST_LINES = 8;
const LOG_KEPT = 100;
const URGENT_SECONDS = 5;
/** How long an announcement stays for a screen reader to reach, in milliseconds. */
const SPOKEN_TIME = 10000;

const log = byId("talk");
const scrollLogToEnd = () => (log.scrollTop = log.scrollHeight);
new ResizeObserver(scrollLogToEnd).observe(log);
let ticking = 0;

/**
 * A chip that a screen reader reads as the name.
 * @param {ScenePlayer} player
 */
const named = (player) => [chip(player), make("i", "unseen", `, ${player.name}:`)];

/** @param {Scene} scene */
export function drawPanel(scene) {
  byId("about").textContent = scene.about;
  byId("players").replaceChildren(...scene.players.map((player) => playerRow(scene, player)));
  const subject = scene.players[scene.subject ?? -1];
  byId("subject").replaceChildren(subject ? chip(subject) : "");
  const last = scene.moves.slice(-LAST_LINES).reverse();
  byId("last").replaceChildren(...last.map((move) => moveRow(scene, move)));
  const wins = scene.players.map((player) => make("span", "", ...named(player), ` ${player.gamesWon}`));
  byId("tally").replaceChildren(...(scene.tally ? [make("span", "quiet", scene.tally), ...wins] : []));
  offerRecord(scene);
  countDown(scene.millisecondsLeft);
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
    countdown.textContent = text("seconds", { seconds });
    countdown.className = seconds <= URGENT_SECONDS ? "alert" : "";
    if (left > 0) ticking = setTimeout(tick, left % 1000 || 1000);
  };
  tick();
}

/**
 * @param {string} said
 * @param {string} [from] Left out for news.
 */
export function addToLog(said, from) {
  const isolated = (/** @type {string} */ words) => make("bdi", "", words);
  log.append(from ? make("p", "", make("b", "", isolated(from), ": "), isolated(said)) : make("p", "quiet", said));
  if (log.childElementCount > LOG_KEPT) log.firstElementChild?.remove();
  scrollLogToEnd();
}

/**
 * Has a screen reader say this, after whatever it is saying.
 * @param {string} words
 */
export function speak(words) {
  const spoken = byId("spoken").appendChild(make("p", "", words));
  setTimeout(() => spoken.remove(), SPOKEN_TIME);
}

/**
 * A button that is still offered is kept, so that focus stays on it.
 * @param {Offer[]} offers
 * @param {(button: Button) => void} onPress
 */
export function drawOffers(offers, onPress) {
  const holder = byId("offers");
  for (const shown of holder.querySelectorAll("button")) {
    if (!offers.some(({ button }) => button === shown.dataset.button)) shown.remove();
  }
  for (const { button, label } of offers) {
    if (holder.querySelector(`[data-button="${button}"]`)) continue;
    const made = holder.appendChild(make("button", "", label));
    made.dataset.button = button;
    made.addEventListener("click", () => onPress(button));
  }
}
