// One guest's visit: asking for a place, sending requests, and showing what comes back.

import { drawBoard } from "./board.js";
import { byId, typed } from "./dom.js";
import { askForCode, drawEntrance, explain, listenAtEntrance } from "./entrance.js";
import { LineInput } from "./line-input.js";
import { addToLog, countDown, drawOffers, drawPanel, speak } from "./panel.js";
import { Socket } from "./socket.js";
import { newToken, store, storedTicket } from "./ticket.js";
import { text } from "./words.js";

// Reasons for a goodbye that may pass, and how long to wait before trying again.
/** @type {Reason[]} */
const TEMPORARY = ["Closed", "TooManyGuesses", "NoRoomToWatch"];
const TEMPORARY_PAUSE = 1000;
/** How often a guest who has no place yet looks at the table again. */
const ENTRANCE_PAUSE = 2000;

const sayField = typed("say", HTMLInputElement);
const socket = new Socket(receive, goOffline);
const lineInput = new LineInput(draw, showStatus);

let ticket = storedTicket();
/** @type {Greeting | null} */
let table = null;
/** @type {Scene | null} */
let scene = null;
/** @type {Ask | null} A request that the host has not answered. */
let pending = null;
let isOnline = false;
/** Why the last request failed. */
let notice = "";
/** @type {Goodbye | null} Why the link is down, if the host has said. */
let goodbye = null;
let chatFreeAt = 0;

/** @param {ToBrowser} message */
function receive(message) {
  if (message.type === "greeting") greeted(message);
  else if (message.type === "scene") see(message);
  else if (message.type === "chat") addToLog(message.text, message.from);
  else if (message.type === "goodbye") dismissed(message);
  else if (message.type === "answer" && message.revision === pending?.revision) {
    const hasLanded = scene?.moves.some(({ line, tag }) => !tag && pending?.type === "draw" && line === pending.line);
    pending = null;
    setNotice(message.refusal && !hasLanded ? message.refusal : "");
  }
}

/** @param {Greeting} greeting */
function greeted(greeting) {
  if (table && table.table !== greeting.table) explain(text("new-table"));
  table = greeting;
  // A token is shown to no table but its own.
  if (ticket?.table !== table.table || !ticket.isInUse) return showEntrance();
  const { token, name, code, watch, game } = ticket;
  socket.send({ type: "join", token, name, code, watch, game, linesSeen: scene?.moves.length ?? null });
}

/** @param {Partial<Ticket>} changes */
function updateTicket(changes) {
  if (ticket) store((ticket = { ...ticket, ...changes }));
}

/** @param {Scene} next */
function see(next) {
  const before = scene;
  if (!isOnline && pending?.revision === next.revision) socket.send(pending);
  else if (!isOnline) pending = null;
  if (!isOnline || next.revision !== before?.revision) notice = "";
  [scene, isOnline, goodbye] = [next, true, null];
  const holdsSeat = !next.isWatching || Boolean(ticket?.holdsSeat);
  if (ticket?.game !== next.game || ticket.holdsSeat !== holdsSeat) updateTicket({ game: next.game, holdsSeat });
  byId("entry").hidden = true;
  explain("");
  byId("main").className = next.inLobby ? "seated lobby" : "seated";
  drawBoard(next);
  drawPanel(next);
  for (const news of next.news) addToLog(news);
  if (next.spoken) speak(next.spoken);
  else if (!before) speak(next.headline);
  refresh();
  if (!before) byId("status").focus({ preventScroll: true });
}

/** @param {Goodbye} message */
function dismissed(message) {
  const { reason } = message;
  if (scene && TEMPORARY.includes(reason)) {
    goodbye = message;
    return socket.lost(TEMPORARY_PAUSE);
  }
  const holdsSeat = Boolean(ticket?.holdsSeat) && !["Removed", "Full"].includes(reason);
  // The tab that has taken over shares the stored ticket, which must stay as it is.
  if (reason === "Replaced" && ticket) ticket = { ...ticket, isInUse: false };
  else updateTicket({ isInUse: false, game: null, holdsSeat });
  explain(message.text);
  if (reason === "CodeNeeded" || reason === "WrongCode") askForCode();
  socket.dial();
}

function goOffline() {
  if (isOnline) speak(offlineWords().join(". "));
  isOnline = false;
  if (!scene) byId("welcome").textContent = text("not-answering");
  countDown(null);
  refresh();
}

/** @returns {[string, string]} */
function offlineWords() {
  if (goodbye?.reason === "Closed") return [text("closed"), text("closed-detail")];
  return [text("waiting-for-host"), goodbye?.text ?? text("offline")];
}

function showEntrance() {
  if (!table) return;
  socket.dialAfter(ENTRANCE_PAUSE);
  [scene, pending, isOnline] = [null, null, false];
  refresh();
  byId("main").className = "";
  byId("talk").replaceChildren();
  drawEntrance(table, ticket);
}

/** @param {Pick<Ticket, "name" | "code" | "watch">} asked */
function enter(asked) {
  if (!table) return;
  // Another tab may have taken a seat since this one was opened.
  const known = [storedTicket(), ticket].find((known) => known?.table === table?.table);
  const { token, holdsSeat } = known ?? { token: newToken(), holdsSeat: false };
  store((ticket = { ...asked, table: table.table, token, holdsSeat, game: null, isInUse: true }));
  socket.dial();
}

/** @param {Ask} request */
function ask(request) {
  if (!isOnline || pending) return;
  socket.send((pending = request));
  setNotice("");
}

/** @param {string} line */
function draw(line) {
  if (scene) ask({ type: "draw", revision: scene.revision, line });
}

/** @param {Button} button */
function press(button) {
  if (scene) ask({ type: "press", revision: scene.revision, button });
}

/** @param {SubmitEvent} event */
function say(event) {
  event.preventDefault();
  if (!table || !sayField.value.trim()) return;
  if (!isOnline) return addToLog(text("chat-offline"));
  // The host drops chat that comes too fast, so it is held here, where nothing typed is lost.
  const backlog = Math.max(0, chatFreeAt - Date.now());
  if (backlog > table.chatInterval * (table.chatBurst - 1)) return addToLog(text("chat-too-fast"));
  chatFreeAt = Date.now() + backlog + table.chatInterval;
  socket.send({ type: "say", text: sayField.value });
  sayField.value = "";
}

function leave() {
  socket.send({ type: "leave" });
  // Once the game has begun, a seat is kept for whoever leaves it.
  updateTicket({ isInUse: false, game: null, holdsSeat: Boolean(ticket?.holdsSeat) && !scene?.inLobby });
  showEntrance();
}

function stopWatching() {
  updateTicket({ watch: false, game: null });
  isOnline = false;
  socket.dial();
}

/** @param {string} cause */
function setNotice(cause) {
  notice = cause;
  if (cause) speak(cause);
  refresh();
}

/** Brings up to date whatever depends on the link as well as on the scene. */
function refresh() {
  const live = isOnline ? scene : null;
  lineInput.allow(live?.mayDraw && !pending ? live : null);
  const focused = document.activeElement;
  drawOffers(live?.offers ?? [], press);
  byId("take").hidden = !(live?.maySit || (live?.isWatching && ticket?.holdsSeat));
  byId("take").textContent = text(ticket?.holdsSeat ? "sit-again" : "sit-in-open-seat");
  const hasLostFocus = focused instanceof HTMLElement && (focused.hidden || !focused.isConnected);
  if (hasLostFocus) byId("status").focus({ preventScroll: true });
  byId("board").classList.toggle("faded", !live && !scene?.record);
  for (const button of byId("board").querySelectorAll("button")) {
    button.toggleAttribute("data-sent", pending?.type === "draw" && pending.line === button.dataset.line);
  }
  document.title = text(live?.mayDraw ? "title-your-turn" : "title");
  showStatus();
}

function showStatus() {
  if (!scene) return;
  let { headline, detail } = scene;
  if (!isOnline) {
    [headline, detail] = scene.record ? [headline, offlineWords()[0]] : offlineWords();
  } else if (lineInput.pointer !== null) {
    const line = lineInput.aimed?.line.name;
    headline = text(line ? "lift-to-draw" : "lift-to-cancel", { line });
    detail = text(line ? "lift-to-draw-detail" : "lift-to-cancel-detail");
  } else if (scene.isFirstTurn) {
    detail = text(matchMedia("(hover: none)").matches ? "touch-to-draw" : "click-to-draw");
  }
  byId("headline").textContent = headline;
  byId("detail").textContent = (isOnline && notice) || detail;
  byId("detail").className = notice || !isOnline ? "alert" : "quiet";
}

listenAtEntrance(enter);
byId("chat").addEventListener("submit", say);
byId("take").addEventListener("click", stopWatching);
byId("leave").addEventListener("click", leave);
socket.dial();
