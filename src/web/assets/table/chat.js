// Chat and news. A message is kept until the host has echoed it, and sent again if it was lost.

import { load, save } from "../kept/storage.js";
import { byId, make, typed } from "../page/dom.js";
import { close, isOpen, open } from "../page/navigation.js";
import { text } from "../page/words.js";

const LOG_KEPT = 100;
/** A message that has had no echo for this many milliseconds is shown as not sent. */
const ECHO_TIME = 500;

const log = byId("talk");
const field = typed("say", HTMLInputElement);
const toggle = byId("chat-toggle");
const scrollToEnd = () => (log.scrollTop = log.scrollHeight);
new ResizeObserver(scrollToEnd).observe(log);

/** What is left of a message however the host tidies it. */
const essence = (/** @type {string} */ said) => said.replace(/[\s\p{C}\p{M}]/gu, "");

/** @type {Layer} On a phone, the chat takes the board's place while it is open. */
const layer = { onClose: () => showChat(false) };

/** @param {boolean} isShown */
function showChat(isShown) {
  byId("table").classList.toggle("chatting", isShown);
  toggle.textContent = text(isShown ? "close" : "chat");
  toggle.setAttribute("aria-expanded", String(isShown));
  toggle.classList.remove("unread");
}

export const closeChat = () => close(layer);

/** @param {HTMLElement} row */
function addRow(row) {
  log.insertBefore(row, log.querySelector(".unsent"));
  if (log.childElementCount > LOG_KEPT) log.firstElementChild?.remove();
  scrollToEnd();
}

/** @param {string} sentence */
export function addNews(sentence) {
  addRow(make("p", "quiet", sentence));
}

export class Chat {
  /** @param {(message: FromBrowser) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {Greeting | null} */
    this.table = null;
    /** @type {ChatMessage[]} */
    this.heard = [];
    /** @type {string[]} */
    this.unsent = [];
    this.freeAt = 0;
    byId("chat").addEventListener("submit", (event) => this.say(event));
    toggle.addEventListener("click", () => {
      if (isOpen(layer)) return closeChat();
      open(layer);
      showChat(true);
      field.focus();
    });
  }

  /** @param {Greeting} table */
  meet(table) {
    const isAnother = table.table !== this.table?.table;
    this.table = table;
    if (!isAnother) return;
    this.heard = [];
    this.unsent = load("sessionStorage", `dots-unsent-${table.table}`) ?? [];
    log.replaceChildren();
  }

  /** @param {ChatMessage[]} recent What the host remembers, which may begin with what was heard last. */
  catchUp(recent) {
    const summary = (/** @type {ChatMessage[]} */ all) => JSON.stringify(all.map(({ from, text }) => [from, text]));
    let known = recent.length;
    while (known > 0 && summary(recent.slice(0, known)) !== summary(this.heard.slice(-known))) known--;
    for (const message of recent.slice(known)) this.hear(message);
    for (const said of this.unsent) this.transmit(said);
    this.drawUnsent();
  }

  /** @param {ChatMessage} message */
  hear(message) {
    this.heard = [...this.heard.slice(-LOG_KEPT), message];
    addRow(make("p", "", make("b", "", make("bdi", "", message.from), ": "), make("bdi", "", message.text)));
    if (!message.isOwn) return void toggle.classList.toggle("unread", !isOpen(layer));
    const echoed = this.unsent.findIndex((said) => essence(said).startsWith(essence(message.text)));
    this.setUnsent(this.unsent.filter((_, index) => index !== echoed));
    this.drawUnsent();
  }

  /** @param {Event} event */
  say(event) {
    event.preventDefault();
    if (!this.table || !essence(field.value)) return;
    // The host drops chat that comes too fast, so it is held here, where nothing typed is lost.
    const { chatBurst, chatInterval } = this.table;
    const isTooFast = this.freeAt - Date.now() > chatInterval * (chatBurst - 1);
    if (isTooFast || this.unsent.length >= chatBurst) return addNews(text("chat-too-fast"));
    this.setUnsent([...this.unsent, field.value]);
    this.transmit(field.value);
    setTimeout(() => this.drawUnsent(), ECHO_TIME);
    field.value = "";
    if (!isOpen(layer)) return;
    closeChat();
    toggle.focus();
  }

  /** @param {string} said */
  transmit(said) {
    this.freeAt = Math.max(this.freeAt, Date.now()) + (this.table?.chatInterval ?? 0);
    this.send({ type: "say", text: said });
  }

  /** @param {string[]} unsent */
  setUnsent(unsent) {
    save("sessionStorage", `dots-unsent-${this.table?.table}`, (this.unsent = unsent));
  }

  drawUnsent() {
    for (const row of log.querySelectorAll(".unsent")) row.remove();
    log.append(...this.unsent.map((message) => make("p", "alert unsent", text("chat-unsent", { message }))));
    scrollToEnd();
  }
}
