// One guest's visit: asking for a place, sending requests, and showing what comes back.

import { drawBoard } from "./board.js";
import { byId, sentence, typed } from "./dom.js";
import { askForCode, drawDoor, explain, listenAtDoor } from "./door.js";
import { Link } from "./link.js";
import { countDown, drawPanel, hear, narrate, speak } from "./panel.js";
import { Pen } from "./pen.js";
import { newToken, store, storedTicket } from "./ticket.js";

/** Reasons for a goodbye that may pass, and how long to wait before trying again. */
const PASSING = ["Closed", "TooManyGuesses", "NoRoomToWatch"];
const PASSING_PAUSE = 1000;
/** How often a guest at the door looks at the table again. */
const DOOR_PAUSE = 2000;

const sayField = typed("say", HTMLInputElement);
const link = new Link(receive, goOffline);
const pen = new Pen(draw, showStatus);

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
let parting = null;
let chatFreeAt = 0;

/** @param {ToPage} message */
function receive(message) {
  if (message.type === "greeting") greeted(message);
  else if (message.type === "scene") see(message);
  else if (message.type === "chat") hear(message.text, message.from);
  else if (message.type === "goodbye") dismissed(message);
  else if (message.type === "answer" && message.revision === pending?.revision) {
    const hasLanded = scene?.moves.some(({ line, tag }) => !tag && pending?.type === "draw" && line === pending.line);
    pending = null;
    tell(message.refusal && !hasLanded ? sentence(message.refusal) : "");
  }
}

/** @param {Greeting} greeting */
function greeted(greeting) {
  if (table && table.table !== greeting.table) explain("The host has opened a new table");
  table = greeting;
  // A token is shown to no table but its own.
  if (ticket?.table !== table.table || !ticket.isInUse) return showDoor();
  const { token, name, code, watch, game } = ticket;
  link.send({ type: "join", token, name, code, watch, game });
}

/** @param {Partial<Ticket>} changes */
function amend(changes) {
  if (ticket) store((ticket = { ...ticket, ...changes }));
}

/** @param {Scene} next */
function see(next) {
  const before = scene;
  if (!isOnline && pending?.revision === next.revision) link.send(pending);
  else if (!isOnline) pending = null;
  if (!isOnline || next.revision !== before?.revision) notice = "";
  [scene, isOnline, parting] = [next, true, null];
  const holdsSeat = !next.isWatching || Boolean(ticket?.holdsSeat);
  if (ticket?.game !== next.game || ticket.holdsSeat !== holdsSeat) amend({ game: next.game, holdsSeat });
  byId("entry").hidden = true;
  explain("");
  byId("main").className = next.inLobby ? "seated lobby" : "seated";
  drawBoard(next);
  drawPanel(next);
  for (const news of next.news) hear(news);
  narrate(next, before);
  refresh();
  if (!before) byId("status").focus({ preventScroll: true });
}

/** @param {Goodbye} goodbye */
function dismissed(goodbye) {
  const { reason, text } = goodbye;
  if (scene && PASSING.includes(reason)) {
    parting = goodbye;
    return link.lost(PASSING_PAUSE);
  }
  const holdsSeat = Boolean(ticket?.holdsSeat) && !["Removed", "Full"].includes(reason);
  // The tab that has taken over shares the stored ticket, which must stay as it is.
  if (reason === "Replaced" && ticket) ticket = { ...ticket, isInUse: false };
  else amend({ isInUse: false, game: null, holdsSeat });
  explain(sentence(text));
  if (reason === "CodeNeeded" || reason === "WrongCode") askForCode();
  link.dial();
}

function goOffline() {
  if (isOnline) speak(offlineWords().join(". "));
  isOnline = false;
  if (!scene) byId("welcome").textContent = "The table is not answering; trying again…";
  countDown(null);
  refresh();
}

/** @returns {[string, string]} */
function offlineWords() {
  if (parting?.reason === "Closed") return ["The table is closed", "If the host resumes it, you will be back"];
  return ["Waiting for the host", parting ? sentence(parting.text) : "The link is down; trying again…"];
}

function showDoor() {
  if (!table) return;
  link.dialAfter(DOOR_PAUSE);
  [scene, pending, isOnline] = [null, null, false];
  refresh();
  byId("main").className = "";
  byId("talk").replaceChildren();
  drawDoor(table, ticket);
}

/** @param {Pick<Ticket, "name" | "code" | "watch">} asked */
function enter(asked) {
  if (!table) return;
  // Another tab may have taken a seat since this one was opened.
  const known = [storedTicket(), ticket].find((known) => known?.table === table?.table);
  const { token, holdsSeat } = known ?? { token: newToken(), holdsSeat: false };
  store((ticket = { ...asked, table: table.table, token, holdsSeat, game: null, isInUse: true }));
  link.dial();
}

/** @param {Ask} request */
function ask(request) {
  if (!isOnline || pending) return;
  link.send((pending = request));
  tell("");
}

/** @param {string} line */
function draw(line) {
  if (scene) ask({ type: "draw", revision: scene.revision, line });
}

/** @param {SubmitEvent} event */
function say(event) {
  event.preventDefault();
  if (!table || !sayField.value.trim()) return;
  if (!isOnline) return hear("Not sent: the link to the host is down");
  // The host drops chat that comes too fast, so it is held here, where nothing typed is lost.
  const backlog = Math.max(0, chatFreeAt - Date.now());
  if (backlog > table.chatInterval * (table.chatBurst - 1)) return hear("That is too much chat at once; wait a moment");
  chatFreeAt = Date.now() + backlog + table.chatInterval;
  link.send({ type: "say", text: sayField.value });
  sayField.value = "";
}

function leave() {
  link.send({ type: "leave" });
  // Once the game has begun, a seat is kept for whoever leaves it.
  amend({ isInUse: false, game: null, holdsSeat: Boolean(ticket?.holdsSeat) && !scene?.inLobby });
  showDoor();
}

function stopWatching() {
  amend({ watch: false, game: null });
  isOnline = false;
  link.dial();
}

/** @param {string} text */
function tell(text) {
  notice = text;
  if (text) speak(text);
  refresh();
}

/** Brings up to date whatever depends on the link as well as on the scene. */
function refresh() {
  const live = isOnline ? scene : null;
  pen.allow(live?.mayDraw && !pending ? live : null);
  const focused = document.activeElement;
  byId("rematch").hidden = !live?.mayAskRematch;
  byId("finish").hidden = !live?.mayFinish;
  byId("take").hidden = !(live?.maySit || (live?.isWatching && ticket?.holdsSeat));
  byId("take").textContent = ticket?.holdsSeat ? "Back to my seat" : "Take the open seat";
  if (focused instanceof HTMLElement && focused.hidden) byId("status").focus({ preventScroll: true });
  byId("board").classList.toggle("faded", !live && !scene?.record);
  for (const button of byId("board").querySelectorAll("button")) {
    button.toggleAttribute("data-sent", pending?.type === "draw" && pending.line === button.dataset.line);
  }
  document.title = `${live?.mayDraw ? "Your turn · " : ""}Dots and Boxes`;
  showStatus();
}

function showStatus() {
  if (!scene) return;
  let { headline, detail } = scene;
  if (!isOnline) {
    [headline, detail] = scene.record ? [headline, offlineWords()[0]] : offlineWords();
  } else if (pen.pointer !== null) {
    headline = pen.aimed ? `Lift to draw ${pen.aimed.line.name}` : "Lift to cancel";
    detail = pen.aimed ? "or slide off the dots to cancel" : "or slide to a line";
  } else if (scene.mayDraw && scene.moves.length < scene.players.length) {
    detail = matchMedia("(hover: none)").matches ? "Touch between two dots" : "Click between two dots";
  }
  detail ||= scene.isWatching ? "You are watching" : "";
  byId("headline").textContent = headline;
  byId("detail").textContent = (isOnline && notice) || detail;
  byId("detail").className = notice || !isOnline ? "alert" : "quiet";
}

listenAtDoor(enter);
byId("chat").addEventListener("submit", say);
byId("rematch").addEventListener("click", () => scene && ask({ type: "rematch", revision: scene.revision }));
byId("finish").addEventListener("click", () => scene && ask({ type: "finish", revision: scene.revision }));
byId("take").addEventListener("click", stopWatching);
byId("leave").addEventListener("click", leave);
link.dial();
