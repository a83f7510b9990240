// Getting a place at a table, getting it back, and giving it up.

import { profile, updateProfile } from "../kept/profile.js";
import { changeTicket, claim, newToken, storeTicket, storedTickets, ticketFor } from "../kept/ticket.js";
import { byId, onPress } from "../page/dom.js";
import { SLOW_PAUSE } from "../page/post.js";
import { text } from "../page/words.js";
import { addNews } from "./chat.js";
import { drawEntrance, explain, hideEntrance, listenAtEntrance, shutEntrance } from "./entrance.js";
import { showSeatLink } from "./move-dialog.js";
import { linkTo, receiveSeat } from "./seat-link.js";

/** @type {Reason[]} Goodbyes that may pass, so that a guest who has a place goes on trying. */
const TEMPORARY = ["Closed", "TooManyGuesses", "NoRoomToWatch"];
const TEMPORARY_PAUSE = 1000;
const THIS_TAB = newToken();

export class Admission {
  /**
   * @param {import("./dialler.js").Dialler} dialler
   * @param {import("./game.js").Game} game
   */
  constructor(dialler, game) {
    this.dialler = dialler;
    this.game = game;
    /** @type {string | null} The table's, in a room. */
    this.key = null;
    /** @type {Greeting | null} */
    this.table = null;
    /** @type {string | null} A name that the room is to have, once the table has accepted it. */
    this.newcomer = null;
    /** @type {ReturnType<typeof receiveSeat>} The seat that the address has brought, until the table has answered. */
    this.arrival = null;
    // This comes before the entrance's own listener, which would take the link for a code.
    window.addEventListener("hashchange", () => location.hash.startsWith("#seat=") && this.arrive(this.key));
    listenAtEntrance((asked) => this.enter(asked));
    onPress("move-open", () => this.offerSeat());
    onPress("take", () => this.askForPlace({ ...claim(), watch: false, game: null }));
    onPress("leave", () => this.leave());
  }

  /** Until the table has said which it is, the ticket that was last used at its address is tried. */
  ticket() {
    return this.table ? ticketFor(this.table.table) : (storedTickets().find(({ key }) => (key ?? null) === this.key) ?? null);
  }

  /**
   * A tab that has just come to a table takes over from any other, but an older one never does.
   * @param {string | null} key
   */
  arrive(key) {
    [this.key, this.table, this.arrival] = [key, null, receiveSeat(key)];
    this.game.clear();
    shutEntrance(text("looking"));
    explain("");
    this.dialler.turnTo(key);
    changeTicket(this.ticket(), { tab: THIS_TAB, isDismissed: false });
    // A look first would cost a round trip.
    if (this.ticket()?.isInUse) this.join();
    else this.dialler.dial();
  }

  join() {
    const ticket = this.ticket();
    if (!ticket) return this.dialler.dial();
    const { table, token, name, code, watch, game, holder = null, takesOver = false } = ticket;
    const linesSeen = this.game.scene?.sheet.moves.length ?? null;
    this.dialler.join({ table, token, name, code, watch, game, linesSeen, holder, takesOver });
  }

  /** @param {Partial<Ticket>} changes */
  askForPlace(changes) {
    changeTicket(this.ticket(), changes);
    this.game.isOnline = false;
    this.join();
  }

  offerSeat() {
    const ticket = this.ticket();
    if (ticket) showSeatLink(linkTo(ticket, this.key));
  }

  /** @param {Greeting} table */
  greeted(table) {
    const [isFirst, isAnother] = [this.table === null, this.table !== null && this.table.table !== table.table];
    this.table = table;
    if (isFirst || isAnother) changeTicket(this.ticket(), { tab: THIS_TAB });
    if (isAnother) {
      explain(this.ticket() ? "" : text("new-table"));
      this.game.clear();
    }
    if (this.arrival && this.arrival.table !== table.table) explain(text("new-table"));
    else if (this.arrival?.isStored === false) addNews(text("move-has-seat"));
    this.arrival = null;
  }

  /**
   * @param {Entrance} entrance
   * @param {string | null} askedAbout The token that the look carried.
   */
  looked({ greeting, seat, stamp }, askedAbout) {
    if ((this.ticket()?.token ?? null) !== askedAbout) return this.dialler.dial();
    if (seat && seat.token !== askedAbout) {
      // The host's cookie has outlived what the script stored.
      const { token, holder } = seat;
      const recovered = { token, holder: holder ?? undefined, name: "", code: null, watch: false, game: null, isInUse: true };
      storeTicket({ table: greeting.table, key: this.key, tab: THIS_TAB, holdsSeat: true, ...recovered });
    }
    changeTicket(this.ticket(), { holdsSeat: seat !== null });
    const ticket = this.ticket();
    if (ticket?.isInUse && ticket.tab === THIS_TAB) return this.join();
    if (this.game.scene && ticket?.isInUse) explain(text("other-tab"), "Replaced");
    this.game.clear();
    drawEntrance(greeting, ticket);
    this.dialler.awaitChange(stamp);
  }

  /** @param {Scene} scene */
  placed({ game, sheet, seats, maySit, finished, isAtOnePhone }) {
    const ticket = this.ticket();
    const own = sheet.players.find((_, seat) => seats[seat]?.isYou);
    const isKept = isAtOnePhone || sheet.players.some(({ ink }, seat) => seats[seat]?.isKept && ink === (ticket?.ink ?? ink));
    const holdsSeat = Boolean(own || (ticket?.holdsSeat && isKept));
    if (ticket?.tab === THIS_TAB) {
      // A seat that came by a link has no name yet.
      const name = ticket.name || (isAtOnePhone ? "" : (own?.name ?? ""));
      const ink = own?.ink ?? ticket.ink;
      changeTicket(ticket, { key: this.key, game, holdsSeat, name, ink, isOver: finished !== null, takesOver: false });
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
    if (reason === "Replaced" && this.dialler.hasStrayJoin) {
      this.dialler.hasStrayJoin = false;
      return this.dialler.lost();
    }
    // A tab that has taken over shares the ticket, which must then stay as it is.
    const isOwnTicket = this.ticket()?.tab === THIS_TAB;
    if (isOwnTicket && reason !== "Closed") changeTicket(this.ticket(), { isInUse: false, game: null });
    explain(isOwnTicket && reason === "Replaced" ? text("moved") : goodbye.text, reason);
    this.dialler.dial();
  }

  /** @param {Refused} refused A room's, before any greeting. */
  turnedAway({ reason, text: cause }) {
    if (reason !== "NoSuchTable") this.dialler.lost(SLOW_PAUSE);
    if (this.game.scene && reason !== "NoSuchTable") return this.game.goOffline(cause);
    this.game.clear();
    shutEntrance(cause);
  }

  /** @param {Pick<Ticket, "name" | "code" | "watch">} asked */
  enter(asked) {
    if (!this.table) return;
    // Someone who has come by a friend's link is in the room too, and a round will pair them.
    if (this.key && !asked.watch && !profile().name) this.newcomer = asked.name;
    const known = this.ticket() ?? { table: this.table.table, key: this.key, token: newToken(), holdsSeat: false };
    storeTicket({ ...known, ...asked, ...claim(), game: null, isInUse: true, tab: THIS_TAB });
    this.join();
  }

  /** If the host does not hear this it keeps the seat, and the entrance then offers it back. */
  leave() {
    this.dialler.send({ type: "leave" });
    const isFreed = this.game.isOnline && this.game.scene?.inLobby;
    changeTicket(this.ticket(), { isInUse: false, game: null, ...(isFreed ? { holdsSeat: false } : {}) });
    this.game.clear();
    if (this.table) drawEntrance(this.table, this.ticket());
    this.dialler.dial();
  }
}
