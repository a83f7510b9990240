// Telling the room that someone is here, and going to the table that it gives them.

import { tableAddress } from "./place.js";
import { abortedAfter, ask } from "./post.js";
import { profile, updateProfile } from "./profile.js";
import { claim, newToken, storeTicket, ticketFor } from "./ticket.js";

/** In milliseconds. The room takes someone to be away after several of these. */
const INTERVAL = 1500;
const ANSWER_TIME = 5000;

/**
 * @param {TableToJoin} placement
 * @param {string} name
 */
export function goToTable({ key, table, token }, name) {
  const seat = { token: token ?? newToken(), name, code: null, watch: false, game: null, holdsSeat: true, isInUse: true };
  // A seat that the room keeps for them is theirs again, even if they had left it or were only watching.
  if (token || !ticketFor(table)) storeTicket({ table, key, ...seat, ...claim() });
  location.assign(tableAddress(key));
}

/** What a visit says unless its page has more to say. */
const ONLY_HERE = { isWaiting: false, games: [], sitsOut: null, wantsBulletin: false, edition: null };

export class Visits {
  /**
   * @param {() => Partial<VisitRequest> | null} describe `null` while there is no call to visit.
   * @param {(reply: Reply<VisitNews, VisitRefused>, sent: VisitRequest) => void} [onReply]
   */
  constructor(describe, onReply) {
    this.describe = describe;
    this.onReply = onReply;
    this.timer = 0;
    /** Only the answer to the latest visit is used. */
    this.count = 0;
    this.wasWaiting = false;
    document.addEventListener("visibilitychange", () => this.visit());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.visit());
  }

  /** Visits now, and then again and again. */
  async visit() {
    clearTimeout(this.timer);
    const count = ++this.count;
    const purpose = this.describe();
    const { visitor, name, code, lastPlacement } = profile();
    if (purpose && !document.hidden) {
      const request = { visitor, name, code, lastPlacement, ...ONLY_HERE, ...purpose };
      this.wasWaiting = request.isWaiting;
      /** @type {Reply<VisitNews, VisitRefused>} */
      const reply = await ask("room", { type: "visit", ...request }, { signal: abortedAfter(ANSWER_TIME) });
      // It is not sent again, since the room allows only so many wrong codes.
      if (reply.refused?.reason === "WrongCode" && profile().code === code) updateProfile({ code: null });
      if (count !== this.count) return;
      this.onReply?.(reply, request);
      const placement = reply.answer?.placement;
      if (placement && placement.key !== profile().lastPlacement) {
        this.wasWaiting = false;
        updateProfile({ lastPlacement: placement.key });
        return goToTable(placement, name ?? "");
      }
    } else if (this.wasWaiting) {
      // Nobody should be paired with a phone that has just been put away.
      this.wasWaiting = false;
      ask("room", { type: "visit", visitor, name: null, code, lastPlacement, ...ONLY_HERE }, { keepalive: true });
    }
    this.timer = setTimeout(() => this.visit(), INTERVAL);
  }
}
