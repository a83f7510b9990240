// Reaches a table: looks at it until it answers, joins it, and does both again whenever the link is lost.

import { pathOfTable } from "../page/place.js";
import { ask, pauseSince } from "../page/post.js";
import { Link } from "./link.js";

/** The first look may be given an idle connection that died with the link, so another soon follows. */
const SECOND_ATTEMPT = 700;
/** A fresh look notices a returning link soonest, and the earlier ones are left to cross a slow one. */
const ATTEMPT_INTERVAL = 1500;
/** Browsers allow six requests at once, so an attempt must end before a sixth follows it. */
const ATTEMPT_TIME = 6000;

/**
 * @typedef {object} Caller
 * @property {() => string | null} token The one to ask about in a look.
 * @property {(entrance: Entrance, token: string | null) => void} onEntrance
 * @property {(message: ToBrowser) => void} onMessage
 * @property {() => void} onLost
 * @property {(refused: Refused) => void} onRefused
 */

export class Dialler {
  /**
   * @param {import("../room/visits.js").Visits} visits
   * @param {Caller} caller
   */
  constructor(visits, caller) {
    this.visits = visits;
    this.caller = caller;
    /** @type {string | null} `null` while the page is at no table. */
    this.path = null;
    /** @type {Link | null} */
    this.link = null;
    /** Ends every look and join that is under way. */
    this.attempts = new AbortController();
    this.timer = 0;
    /** @type {number | null} Since when the host has not answered. */
    this.lostAt = null;
    /** A request for a place that was given up may still arrive, and take the place of a later one. */
    this.hasStrayJoin = false;
    /** Settles once the last request for a place has been answered. */
    this.joined = Promise.resolve();
    // A locked phone may have lost its link without knowing, so that is tried as soon as it wakes.
    const check = () => {
      if (document.hidden || !this.path) return;
      if (this.link) this.link.send({ type: "ping" });
      else if (this.lostAt !== null) this.dial();
    };
    document.addEventListener("visibilitychange", check);
    window.addEventListener("pageshow", ({ persisted }) => persisted && check());
    window.addEventListener("online", check);
    window.addEventListener("pagehide", () => this.link?.sayClosed());
  }

  /** @param {string | null} key */
  turnTo(key) {
    this.hangUp();
    [this.path, this.lostAt] = [key ? `${pathOfTable(key)}/link` : "link", null];
  }

  stop() {
    this.hangUp();
    this.path = null;
  }

  /** Looks at the table, in place of any earlier link. */
  dial() {
    this.hangUp();
    const attempt = (/** @type {number} */ untilNext) => {
      this.timer = setTimeout(() => attempt(ATTEMPT_INTERVAL), Math.max(untilNext, pauseSince(this.lostAt ?? Date.now())));
      this.look(null, ATTEMPT_TIME);
    };
    attempt(SECOND_ATTEMPT);
  }

  /** @param {string} stamp That of the entrance on show. The next is another, or comes after a long wait. */
  awaitChange(stamp) {
    this.hangUp();
    this.look(stamp, PAGE_DATA.silence);
  }

  /**
   * @param {string | null} known
   * @param {number} within
   */
  async look(known, within) {
    const [token, visit, sentAt] = [this.caller.token(), known ? this.visits.fromATable() : null, Date.now()];
    /** @type {Reply<Entrance> | null} */
    const reply = await this.request({ type: "look", token, known, visit }, within);
    if (!reply) return;
    if (!reply.answer) {
      // One that ran out of time has later ones behind it, which may yet get through.
      if (!known && Date.now() - sentAt >= within) return this.noteLoss();
      return this.lost();
    }
    this.hangUp();
    this.lostAt = null;
    this.caller.onEntrance(reply.answer, token);
    if (reply.answer.room && visit) this.visits.hear(reply.answer.room, visit);
  }

  /** @param {JoinRequest} request */
  join(request) {
    this.hangUp();
    this.joined = this.openLink(request);
  }

  /** After a reload, a lesson asks for this before the table has answered. */
  async linkId() {
    await this.joined;
    return this.link?.id ?? null;
  }

  /** @param {JoinRequest} request */
  async openLink(request) {
    /** @type {Reply<Delivery> | null} */
    const reply = await this.request({ type: "join", ...request }, ATTEMPT_TIME);
    this.hasStrayJoin ||= !reply?.answer;
    if (!reply || !this.path) return;
    if (!reply.answer) return this.lost();
    this.lostAt = null;
    this.link = new Link(this.path, reply.answer.link, this.visits, this.caller.onMessage, () => this.lost());
    this.link.listen(reply.answer.messages);
  }

  /**
   * @param {LinkRequest} request
   * @param {number} within
   * @returns {Promise<Reply<any> | null>} `null` if it is no longer wanted, or was refused.
   */
  async request(request, within) {
    const { signal } = this.attempts;
    const reply = this.path ? await ask(this.path, request, { signal, within }) : null;
    if (signal.aborted) return null;
    if (!reply?.refused) return reply;
    this.hangUp();
    this.caller.onRefused(reply.refused);
    return null;
  }

  hangUp() {
    clearTimeout(this.timer);
    this.attempts.abort();
    this.attempts = new AbortController();
    this.link?.close();
    this.link = null;
  }

  /** @param {FromBrowser} message */
  send(message) {
    this.link?.send(message);
  }

  noteLoss() {
    this.lostAt ??= Date.now();
    this.caller.onLost();
  }

  /** @param {number} [pause] */
  lost(pause = pauseSince(this.lostAt ?? Date.now())) {
    this.link?.abort();
    this.hangUp();
    this.timer = setTimeout(() => this.dial(), pause);
    this.noteLoss();
  }
}
