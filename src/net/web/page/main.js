// One guest's visit: asking for a place, sending requests, and showing what comes back.

import { drawBoard } from "./board.js";
import { byId, counted, sentence, typed } from "./dom.js";
import { Link } from "./link.js";
import { countDown, drawPanel, hear, narrate, speak } from "./panel.js";
import { Pen } from "./pen.js";
import { codeInLink, newToken, store, storedTicket } from "./ticket.js";

/** Reasons for a goodbye that may pass, and how long to wait before trying again. */
const PASSING = ["Closed", "TooManyGuesses", "NoRoomToWatch"];
const PASSING_PAUSE = 1000;

const nameField = typed("name", HTMLInputElement);
const codeField = typed("code", HTMLInputElement);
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
/** Why the last request failed, or why the host has gone. */
let notice = "";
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
  [scene, isOnline] = [next, true];
  if (ticket?.game !== next.game) amend({ game: next.game });
  byId("main").className = next.inLobby ? "seated lobby" : "seated";
  drawBoard(next);
  drawPanel(next);
  for (const news of next.news) hear(news);
  narrate(next, before);
  refresh();
  if (!before) byId("status").focus({ preventScroll: true });
}

/** @param {Goodbye} goodbye */
function dismissed({ reason, text }) {
  if (scene && PASSING.includes(reason)) {
    link.lost(PASSING_PAUSE);
    return tell(sentence(text));
  }
  // The tab that has taken over shares the stored ticket, which must stay as it is.
  if (reason === "Replaced" && ticket) ticket = { ...ticket, isInUse: false };
  else amend({ isInUse: false, game: null });
  byId("refusal").textContent = sentence(text);
  if (reason === "CodeNeeded" || reason === "WrongCode") byId("secret").hidden = false;
  link.dial();
}

function goOffline() {
  if (isOnline) speak("The link to the host is down; trying again");
  isOnline = false;
  if (!scene) byId("welcome").textContent = "The table is not answering; trying again…";
  countDown(null);
  refresh();
}

function showDoor() {
  if (!table) return;
  link.hangUp();
  [scene, pending, isOnline] = [null, null, false];
  refresh();
  const { host, openSeats, size, isPrivate } = table;
  const mayHoldSeat = ticket?.table === table.table && !ticket.watch && ticket.game !== null;
  const room = openSeats > 0 ? `${counted(openSeats, "seat is", "seats are")} open.` : "Every seat is taken.";
  byId("main").className = "";
  byId("talk").replaceChildren();
  byId("about").textContent = size.join("×");
  byId("welcome").textContent = `This is ${host}'s table. ${room}`;
  byId("entry").hidden = false;
  byId("sit").textContent = mayHoldSeat ? "Back to my seat" : "Take a seat";
  const maySit = mayHoldSeat || openSeats > 0;
  byId("sit").classList.toggle("main", maySit);
  byId("watch").classList.toggle("main", !maySit);
  nameField.value ||= ticket?.name ?? "";
  codeField.value ||= codeInLink() || (ticket?.table === table.table && ticket.code) || "";
  if (isPrivate && !codeField.value) byId("secret").hidden = false;
  nameField.focus();
}

/** @param {SubmitEvent} event */
function enter(event) {
  event.preventDefault();
  if (!table) return;
  // Another tab may have taken a seat since this one was opened.
  const known = [storedTicket(), ticket].find((known) => known?.table === table?.table);
  ticket = {
    table: table.table,
    token: known?.token ?? newToken(),
    name: nameField.value,
    code: codeField.value || null,
    watch: event.submitter?.id === "watch",
    game: null,
    isInUse: true,
  };
  store(ticket);
  byId("refusal").textContent = "";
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

/** @param {Partial<Ticket>} changes */
function leave(changes) {
  link.send({ type: "leave" });
  // Once the game has begun, a seat is kept for whoever leaves it.
  amend({ ...changes, game: scene?.inLobby || scene?.isWatching ? null : ticket?.game });
  isOnline = false;
  if (!changes.isInUse) showDoor();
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
  byId("rematch").hidden = !live?.mayAskRematch;
  byId("finish").hidden = !live?.mayFinish;
  byId("take").hidden = !live?.maySit;
  for (const button of byId("board").querySelectorAll("button")) {
    button.toggleAttribute("data-sent", pending?.type === "draw" && pending.line === button.dataset.line);
  }
  document.title = `${live?.mayDraw ? "Your turn · " : ""}Dots and Boxes`;
  showStatus();
}

function showStatus() {
  if (!scene) return;
  let { headline, detail } = scene;
  const trouble = notice || (isOnline ? "" : "The link to the host is down; trying again…");
  if (pen.pointer !== null) {
    headline = pen.aimed ? `Lift to draw ${pen.aimed.line.name}` : "Lift to cancel";
    detail = pen.aimed ? "or slide off the dots to cancel" : "or slide to a line";
  } else if (scene.mayDraw && scene.moves.length < scene.players.length) {
    detail = matchMedia("(hover: none)").matches ? "Touch between two dots" : "Click between two dots";
  }
  detail ||= scene.isWatching ? "You are watching" : "";
  byId("headline").textContent = headline;
  byId("detail").textContent = trouble || detail;
  byId("detail").className = trouble ? "alert" : "quiet";
}

byId("entry").addEventListener("submit", enter);
byId("chat").addEventListener("submit", say);
byId("rematch").addEventListener("click", () => scene && ask({ type: "rematch", revision: scene.revision }));
byId("finish").addEventListener("click", () => scene && ask({ type: "finish", revision: scene.revision }));
byId("take").addEventListener("click", () => leave({ isInUse: true, watch: false }));
byId("leave").addEventListener("click", () => leave({ isInUse: false }));
window.addEventListener("hashchange", () => (codeField.value = codeInLink()));
link.dial();
