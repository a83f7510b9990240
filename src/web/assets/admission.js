// Getting a place at the table, getting it back, and giving it up.

import { addNews } from "./chat.js";
import { byId } from "./dom.js";
import { drawEntrance, explain, hideEntrance, listenAtEntrance, shutEntrance } from "./entrance.js";
import { showSeatLink } from "./move-dialog.js";
import { ROOM_ADDRESS, tableKey } from "./place.js";
import { profile, updateProfile } from "./profile.js";
import { linkTo, receiveSeat } from "./seat-link.js";
import { claim, newToken, storeTicket, ticketFor } from "./ticket.js";
import { text } from "./words.js";

/** @type {Reason[]} Goodbyes that may pass, so that a guest who has a place goes on trying. */
const TEMPORARY = ["Closed", "TooManyGuesses", "NoRoomToWatch"];
const TEMPORARY_PAUSE = 1000;
/** How often a guest who has no place looks at the table again, in milliseconds. */
const ENTRANCE_PAUSE = 2000;
/** How long to wait when a room is full, or has no such table. */
const REFUSED_PAUSE = 5000;
const THIS_TAB = newToken();

export class Admission {
  /**
   * @param {import("./dialler.js").Dialler} dialler
   * @param {import("./game.js").Game} game
   */
  constructor(dialler, game) {
    this.dialler = dialler;
    this.game = game;
    /** @type {Greeting | null} */
    this.table = null;
    this.isJoining = false;
    /** @type {string | null} A name that the room is to have, once the table has accepted it. */
    this.newcomer = null;
    /** A tab that has just been opened takes over from any other, but an older one never does. */
    this.isNewTab = true;
    /** The seat that the address has brought, until the table has been told of it. */
    this.arrival = receiveSeat();
    // This comes before the entrance's own listener, which would take the link for a code.
    window.addEventListener("hashchange", () => this.followLink());
    byId("move-open").addEventListener("click", () => this.offerSeat());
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

  /** A seat's link that is pasted into an open tab does not reload it. */
  followLink() {
    this.arrival = receiveSeat();
    if (!this.arrival) return;
    this.isNewTab = true;
    this.game.isOnline = false;
    this.dialler.dial();
  }

  offerSeat() {
    const ticket = this.ticket();
    if (ticket) showSeatLink(linkTo(ticket));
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
    if (this.arrival && this.arrival.table !== table.table) explain(text("new-table"));
    else if (this.arrival?.isStored === false) addNews(text("move-has-seat"));
    this.arrival = null;
    // A token is shown to no table but its own.
    const ticket = this.ticket();
    if (!ticket) return this.showEntrance();
    const { token, name, code, watch, game, holder = null, takesOver = false } = ticket;
    this.dialler.send({ type: "askAboutSeat", token });
    this.isJoining = ticket.isInUse && ticket.tab === THIS_TAB;
    const linesSeen = this.game.scene?.moves.length ?? null;
    if (this.isJoining) this.dialler.send({ type: "join", token, name, code, watch, game, linesSeen, holder, takesOver });
    else if (this.game.scene && ticket.isInUse) explain(text("other-tab"), "Replaced");
  }

  /** @param {boolean} holdsSeat */
  toldAboutSeat(holdsSeat) {
    this.updateTicket({ holdsSeat });
    if (!this.isJoining) this.showEntrance();
  }

  /** @param {Scene} scene */
  placed({ game, players, maySit, record, isAtOnePhone }) {
    const ticket = this.ticket();
    const own = players.find((player) => player.isYou);
    const isKept = players.some(({ ink, isKept }) => isKept && ink === (ticket?.ink ?? ink));
    const holdsSeat = Boolean(own || (ticket?.holdsSeat && isKept));
    if (ticket?.tab === THIS_TAB) {
      // A seat that came by a link has no name yet.
      const name = ticket.name || (own?.name ?? "");
      const ink = own?.ink ?? ticket.ink;
      this.updateTicket({ key: tableKey, game, holdsSeat, name, ink, isOver: record !== null, takesOver: false });
    }
    if (own && this.newcomer) updateProfile({ name: this.newcomer });
    this.newcomer = null;
    byId("move-open").hidden = !own;
    byId("leave").hidden = Boolean(own) && isAtOnePhone;
    byId("take").hidden = Boolean(own) || !(maySit || holdsSeat);
    byId("take").textContent = text(holdsSeat ? "sit-again" : "sit-in-open-seat");
    hideEntrance();
  }

  /** @param {Goodbye} goodbye */
  dismissed(goodbye) {
    const { reason } = goodbye;
    if (this.game.scene && TEMPORARY.includes(reason)) {
      this.game.goodbye = goodbye;
      return this.dialler.lost(TEMPORARY_PAUSE);
    }
    // A tab that has taken over shares the ticket, which must then stay as it is.
    const isOwnTicket = this.ticket()?.tab === THIS_TAB;
    if (isOwnTicket && reason !== "Closed") this.updateTicket({ isInUse: false, game: null });
    explain(isOwnTicket && reason === "Replaced" ? text("moved") : goodbye.text, reason);
    this.dialler.dial();
  }

  /** @param {Refused} refused A room's, before any greeting. */
  turnedAway({ reason, text: cause }) {
    this.dialler.dialAfter(REFUSED_PAUSE);
    if (this.game.scene && reason !== "NoSuchTable") return this.game.goOffline(cause);
    // The table was closed under them, and the room's page says what comes next.
    if (this.game.scene && profile().name) return location.replace(ROOM_ADDRESS);
    this.game.clear();
    shutEntrance(cause);
  }

  showEntrance() {
    this.dialler.dialAfter(ENTRANCE_PAUSE);
    this.game.clear();
    if (this.table) drawEntrance(this.table, this.ticket());
  }

  /** @param {Pick<Ticket, "name" | "code" | "watch">} asked */
  enter(asked) {
    if (!this.table) return;
    // Someone who has come by a friend's link is in the room too, and a round will pair them.
    if (tableKey && !asked.watch && !profile().name) this.newcomer = asked.name;
    const known = this.ticket() ?? { table: this.table.table, token: newToken(), holdsSeat: false };
    storeTicket({ ...known, ...asked, ...claim(), game: null, isInUse: true, tab: THIS_TAB });
    this.dialler.dial();
  }

  stopWatching() {
    this.updateTicket({ ...claim(), watch: false, game: null });
    this.game.isOnline = false;
    this.dialler.dial();
  }

  /** If the host does not hear this it keeps the seat, and the entrance then offers it back. */
  leave() {
    this.dialler.send({ type: "leave" });
    const isFreed = this.game.isOnline && this.game.scene?.inLobby;
    this.updateTicket({ isInUse: false, game: null, ...(isFreed ? { holdsSeat: false } : {}) });
    this.showEntrance();
  }
}
