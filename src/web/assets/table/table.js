// The screen for a table. It hands each of the host's messages to the part that it is for.

import { askThrough } from "../coach/asking.js";
import { keepFinished } from "../kept/finished-games.js";
import { profile } from "../kept/profile.js";
import { claim, newToken, storeTicket, ticketFor } from "../kept/ticket.js";
import { byId, onPress } from "../page/dom.js";
import { close, closeAbove, isOpen, open } from "../page/navigation.js";
import { IS_A_ROOM, addressOf, pathOfTable } from "../page/place.js";
import { Admission } from "./admission.js";
import { Chat, addNews } from "./chat.js";
import { Dialler } from "./dialler.js";
import { Game } from "./game.js";
import { drawInvitation } from "./invitation.js";
import { listenToMenu } from "./menu.js";

export class Table {
  /** @param {import("../room/visits.js").Visits} visits */
  constructor(visits) {
    this.visits = visits;
    /** @type {Layer} In a room. A host's only table is the page's home screen. */
    this.layer = { screen: byId("table"), onClose: () => this.exit() };
    /** @type {Dialler} */
    this.dialler = new Dialler(visits, {
      token: () => this.admission.ticket()?.token ?? null,
      onEntrance: (entrance, token) => {
        this.receive({ type: "greeting", ...entrance.greeting });
        this.admission.looked(entrance, token);
      },
      onMessage: (message) => this.receive(message),
      onLost: () => this.game.goOffline(),
      onRefused: (refused) => this.turnedAway(refused),
    });
    this.game = new Game((message) => this.dialler.send(message), () => this.bringToFront());
    this.chat = new Chat((message) => this.dialler.send(message));
    /** @type {Admission} */
    this.admission = new Admission(this.dialler, this.game);
    /** @type {VisitNews | null} The last that came while a finished game was on show. */
    this.told = null;
    /** @type {boolean | null} */
    this.wasTournamentOver = null;
    askThrough(() => this.dialler.linkId());
    visits.listen(({ news }) => news && isOpen(this.layer) && this.hearFromRoom(news));
    listenToMenu();
    onPress("notice", () => this.bringToFront());
    for (const id of ["to-room", "door-to-room"]) {
      byId(id).hidden = !IS_A_ROOM;
      onPress(id, () => close(this.layer));
    }
  }

  /** @param {TableToJoin} placement */
  sitAt({ key, table, token }) {
    const seat = { token: token ?? newToken(), name: profile().name ?? "", code: null, watch: false, game: null };
    // A seat that the room keeps for them is theirs again, even if they had left it or were only watching.
    if (token || !ticketFor(table)) storeTicket({ table, key, ...seat, holdsSeat: true, isInUse: true, ...claim() });
    this.open(key);
  }

  /** @param {string} key That of a room's table, which takes the place of all that is open. */
  open(key) {
    this.visits.setAtTable(true);
    if (isOpen(this.layer)) closeAbove(this.layer);
    else closeAbove(null);
    this.enter(key);
    Object.assign(this.layer, { address: pathOfTable(key), memo: ["table", key] });
    open(this.layer);
  }

  /** @param {string | null} key */
  enter(key) {
    [this.told, this.wasTournamentOver] = [null, null];
    this.admission.arrive(key);
  }

  exit() {
    this.dialler.stop();
    this.game.clear();
    this.visits.setAtTable(false);
  }

  bringToFront() {
    closeAbove(IS_A_ROOM ? this.layer : null);
  }

  /** @param {ToBrowser} message */
  receive(message) {
    switch (message.type) {
      case "greeting":
        this.chat.meet(message);
        return this.admission.greeted(message);
      case "welcome":
        return this.chat.catchUp(message.recentChat);
      case "scene":
        this.admission.placed(message);
        drawInvitation(message, this.admission.table?.publicLink ?? addressOf(pathOfTable(this.admission.key)));
        message.news.forEach(addNews);
        // The room may have given the new standing just before the table said that the game was over.
        if (message.finished && !this.game.scene?.finished) this.visits.wantNewsAgain();
        return this.game.see(message);
      case "missed":
        addNews(message.news);
        return keepFinished(message.finished);
      case "answer":
        return this.game.answered(message);
      case "chat":
        return this.chat.hear(message);
      case "goodbye":
        return this.admission.dismissed(message);
    }
  }

  /** @param {Refused} refused */
  turnedAway(refused) {
    const isGone = refused.reason === "NoSuchTable";
    // The table was closed under them, and the room's page says what comes next.
    if (isGone && this.game.scene && profile().name) return close(this.layer);
    this.admission.turnedAway(refused);
    // No request to a table is left to carry their visits.
    if (isGone) this.visits.setAtTable(false);
  }

  /**
   * A finished game is followed by how its player stands, what comes next, and at last the podium.
   * @param {VisitNews} news
   */
  hearFromRoom(news) {
    const hasJustEnded = news.isFinished && this.wasTournamentOver === false;
    this.wasTournamentOver = news.isFinished;
    if (!this.game.scene?.finished || !news.standing) return;
    if (hasJustEnded) return close(this.layer);
    if (this.told && news.part && news.part !== this.told.part) addNews(news.part);
    else if (news.standing !== this.told?.standing) addNews(news.standing);
    this.told = news;
  }
}
