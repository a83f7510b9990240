// Telling the room that someone is here, and hearing its news. The room holds a visit until there
// is some. At a table, the visit goes with the request that is being held there.

import { pass, profile, updateProfile } from "../kept/profile.js";
import { IS_A_ROOM } from "../page/place.js";
import { ask, pauseSince } from "../page/post.js";

/** What a visit says unless the front page has more to say. */
const ONLY_HERE = { isWaiting: false, games: [], sitsOut: null, wantsBulletin: false, edition: null };

export class Visits {
  /** @param {(placement: TableToJoin) => void} onPlacement For a seat that the room has just given. */
  constructor(onPlacement) {
    this.onPlacement = onPlacement;
    /** @type {((reply: RoomReply, sent: VisitRequest) => void)[]} */
    this.listeners = [];
    /** @type {{ describe: () => Partial<VisitRequest>, onSilence: () => void } | null} */
    this.frontPage = null;
    this.isAtTable = false;
    /** @type {string | null} The stamp of the last reply. */
    this.known = null;
    this.request = new AbortController();
    this.timer = 0;
    /** @type {number | null} Since when the room has not answered. */
    this.lostAt = null;
    this.wasWaiting = false;
    document.addEventListener("visibilitychange", () => this.visit());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.visit());
    window.addEventListener("online", () => this.visit());
  }

  /** @param {(reply: RoomReply, sent: VisitRequest) => void} listener */
  listen(listener) {
    this.listeners.push(listener);
  }

  /** @param {boolean} isAtTable */
  setAtTable(isAtTable) {
    this.isAtTable = isAtTable;
    this.visit();
  }

  /**
   * @param {Partial<VisitRequest>} purpose
   * @returns {VisitRequest}
   */
  requestFor(purpose) {
    const { name, lastPlacement } = profile();
    return { ...pass(), name, lastPlacement, known: this.known, ...ONLY_HERE, ...purpose };
  }

  /** Only someone with a name can be sent to another table. */
  fromATable() {
    return IS_A_ROOM && profile().name && !document.hidden ? this.requestFor({}) : null;
  }

  /** The next visit is answered at once, even with news that has been heard. */
  wantNewsAgain() {
    this.known = null;
  }

  /** Visits now, in place of one that is being held, and then again and again. */
  visit() {
    this.wantNewsAgain();
    this.visitAgain();
  }

  async visitAgain() {
    clearTimeout(this.timer);
    this.request.abort();
    const { signal } = (this.request = new AbortController());
    if (!this.frontPage || this.isAtTable || document.hidden) return this.stopWaiting();
    const visit = this.requestFor(this.frontPage.describe());
    this.wasWaiting = visit.isWaiting;
    /** @type {Reply<RoomReply>} */
    const { answer } = await ask("room", { type: "visit", ...visit }, { signal, within: PAGE_DATA.silence });
    if (signal.aborted) return;
    if (answer) {
      this.lostAt = null;
      this.hear(answer, visit);
    } else {
      [this.lostAt, this.known] = [this.lostAt ?? Date.now(), null];
      this.frontPage.onSilence();
    }
    if (signal.aborted) return;
    if (this.lostAt === null) this.visitAgain();
    else this.timer = setTimeout(() => this.visitAgain(), pauseSince(this.lostAt));
  }

  /** Nobody should be paired with a phone that has just been put away. */
  stopWaiting() {
    if (this.wasWaiting) ask("room", { type: "visit", ...this.requestFor({ known: null }) }, { keepalive: true });
    this.wasWaiting = false;
  }

  /**
   * @param {RoomReply} reply
   * @param {VisitRequest} sent
   */
  hear(reply, sent) {
    const { visitor, news, refused, stamp } = reply;
    this.known = stamp;
    // The host's cookie may have outlived what the script stored.
    if (!profile().visitor) updateProfile({ visitor, name: profile().name ?? news?.name ?? null });
    // It is not sent again, since the room allows only so many wrong codes.
    if (refused?.reason === "WrongCode" && profile().code === sent.code) updateProfile({ code: null });
    for (const listener of this.listeners) listener(reply, sent);
    if (!news?.placement || news.placement.key === profile().lastPlacement) return;
    this.wasWaiting = false;
    updateProfile({ lastPlacement: news.placement.key });
    this.onPlacement(news.placement);
  }
}
