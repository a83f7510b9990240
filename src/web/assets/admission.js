// Getting a place at the table, getting it back, and giving it up.

import { byId } from "./dom.js";
import { drawEntrance, explain, hideEntrance, listenAtEntrance } from "./entrance.js";
import { newToken, storeTicket, ticketFor } from "./ticket.js";
import { text } from "./words.js";

/** @type {Reason[]} Goodbyes that may pass, so that a guest who has a place goes on trying. */
const TEMPORARY = ["Closed", "TooManyGuesses", "NoRoomToWatch"];
const TEMPORARY_PAUSE = 1000;
/** How often a guest who has no place looks at the table again, in milliseconds. */
const ENTRANCE_PAUSE = 2000;
const THIS_TAB = newToken();

export class Admission {
  /**
   * @param {import("./socket.js").Socket} socket
   * @param {import("./game.js").Game} game
   */
  constructor(socket, game) {
    this.socket = socket;
    this.game = game;
    /** @type {Greeting | null} */
    this.table = null;
    this.isJoining = false;
    /** A tab that has just been opened takes over from any other, but an older one never does. */
    this.isNewTab = true;
    listenAtEntrance((asked) => this.enter(asked));
    byId("take").addEventListener("click", () => this.stopWatching());
    byId("leave").addEventListener("click", () => this.leave());
  }

  ticket() {
    return ticketFor(this.table?.table);
  }

  /** @param {Partial<Ticket>} changes */
  updateTicket(changes) {
    const ticket = this.ticket();
    const changed = ticket && { ...ticket, ...changes };
    if (changed && JSON.stringify(changed) !== JSON.stringify(ticket)) storeTicket(changed);
  }

  /** @param {Greeting} table */
  greeted(table) {
    const isAnother = this.table !== null && this.table.table !== table.table;
    this.table = table;
    if (this.isNewTab || isAnother) this.updateTicket({ tab: THIS_TAB });
    this.isNewTab = false;
    if (isAnother) {
      explain(this.ticket() ? "" : text("new-table"));
      this.game.clear();
    }
    // A token is shown to no table but its own.
    const ticket = this.ticket();
    if (!ticket) return this.showEntrance();
    const { token, name, code, watch, game } = ticket;
    this.socket.send({ type: "askAboutSeat", token });
    this.isJoining = ticket.isInUse && ticket.tab === THIS_TAB;
    const linesSeen = this.game.scene?.moves.length ?? null;
    if (this.isJoining) this.socket.send({ type: "join", token, name, code, watch, game, linesSeen });
    else if (this.game.scene && ticket.isInUse) explain(text("other-tab"), "Replaced");
  }

  /** @param {boolean} holdsSeat */
  toldAboutSeat(holdsSeat) {
    this.updateTicket({ holdsSeat });
    if (!this.isJoining) this.showEntrance();
  }

  /** @param {Scene} scene */
  placed({ game, players, maySit }) {
    const ticket = this.ticket();
    const own = players.find((player) => player.isYou);
    const isKept = players.some(({ ink, isKept }) => isKept && ink === (ticket?.ink ?? ink));
    const holdsSeat = Boolean(own || (ticket?.holdsSeat && isKept));
    if (ticket?.tab === THIS_TAB) this.updateTicket({ game, holdsSeat, ink: own?.ink ?? ticket.ink });
    byId("take").hidden = Boolean(own) || !(maySit || holdsSeat);
    byId("take").textContent = text(holdsSeat ? "sit-again" : "sit-in-open-seat");
    hideEntrance();
  }

  /** @param {Goodbye} goodbye */
  dismissed(goodbye) {
    const { reason } = goodbye;
    if (this.game.scene && TEMPORARY.includes(reason)) {
      this.game.goodbye = goodbye;
      return this.socket.lost(TEMPORARY_PAUSE);
    }
    // A tab that has taken over shares the ticket, which must then stay as it is.
    if (this.ticket()?.tab === THIS_TAB && reason !== "Closed") this.updateTicket({ isInUse: false, game: null });
    explain(goodbye.text, reason);
    this.socket.dial();
  }

  showEntrance() {
    this.socket.dialAfter(ENTRANCE_PAUSE);
    this.game.clear();
    if (this.table) drawEntrance(this.table, this.ticket());
  }

  /** @param {Pick<Ticket, "name" | "code" | "watch">} asked */
  enter(asked) {
    if (!this.table) return;
    const known = this.ticket() ?? { table: this.table.table, token: newToken(), holdsSeat: false };
    storeTicket({ ...known, ...asked, game: null, isInUse: true, tab: THIS_TAB });
    this.socket.dial();
  }

  stopWatching() {
    this.updateTicket({ watch: false, game: null });
    this.game.isOnline = false;
    this.socket.dial();
  }

  /** If the host does not hear this it keeps the seat, and the entrance then offers it back. */
  leave() {
    this.socket.send({ type: "leave" });
    const isFreed = this.game.isOnline && this.game.scene?.inLobby;
    this.updateTicket({ isInUse: false, game: null, ...(isFreed ? { holdsSeat: false } : {}) });
    this.showEntrance();
  }
}
