// Keeps a link to the host, and dials again whenever it is lost.

import { Link } from "./link.js";
import { tableKey } from "./place.js";
import { abortedAfter, ask } from "./post.js";

/** In milliseconds, as for a terminal guest. */
const SILENCE = 4000;
const REDIAL_PAUSE = 250;
/** The first attempt may be given an idle connection that died with the link, so another soon follows. */
const SECOND_ATTEMPT = 300;
/** A fresh attempt notices a returning link soonest, and the earlier ones are left to cross a slow one. */
const ATTEMPT_INTERVAL = 1500;
/** Browsers allow six requests at once, so an attempt must end before a sixth follows it. */
const ATTEMPT_TIME = 6000;
/** The first answer on a link may need a new connection, and so twice the round trips. */
const OPENING_TIME = 10000;
/** A host that has been gone this long is tried less often, to spare the battery. */
const LONG_GONE = 60000;
const SLOW_PAUSE = 2000;

export class Dialler {
  /**
   * @param {(message: ToBrowser) => void} onMessage
   * @param {() => void} onLost
   * @param {(refused: Refused) => void} onRefused
   */
  constructor(onMessage, onLost, onRefused) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.onRefused = onRefused;
    /** @type {Link | null} */
    this.link = null;
    /** @type {Set<AbortController>} */
    this.attempts = new Set();
    /** Until the host has given a place, it listens only to requests for one. */
    this.isWelcome = false;
    this.timer = 0;
    this.heardAt = Date.now();
    // Timers stand still on a locked phone, so the link is looked at as soon as it wakes.
    const check = () => {
      if (!document.hidden && Date.now() - this.heardAt > SILENCE) this.lost(0);
    };
    document.addEventListener("visibilitychange", check);
    window.addEventListener("pageshow", check);
    window.addEventListener("online", check);
    window.addEventListener("pagehide", () => this.link?.sayClosed());
  }

  /** Connects, in place of any earlier link. */
  dial() {
    this.hangUp();
    this.attempt(SECOND_ATTEMPT);
  }

  /** @param {number} untilNext */
  async attempt(untilNext) {
    const attempt = new AbortController();
    this.attempts.add(attempt);
    this.timer = setTimeout(() => this.attempt(ATTEMPT_INTERVAL), untilNext);
    const giveUp = setTimeout(() => attempt.abort(), ATTEMPT_TIME);
    /** @type {Reply<Delivery>} */
    const { answer, refused } = await ask("link", { type: "open", table: tableKey }, { signal: attempt.signal });
    clearTimeout(giveUp);
    const isWanted = this.attempts.delete(attempt);
    if (!isWanted) return;
    if (answer) this.use(answer);
    else if (refused) this.onRefused(refused);
    else if (this.attempts.size === 0) this.lost();
    else this.onLost();
  }

  /** @param {Delivery} opened */
  use({ link, messages }) {
    this.hangUp();
    this.link = new Link(link, (message) => this.heard(message), () => this.lost());
    this.link.listen(messages);
  }

  hangUp() {
    clearTimeout(this.timer);
    for (const attempt of this.attempts) attempt.abort();
    this.attempts.clear();
    this.link?.close();
    this.link = null;
    this.isWelcome = false;
  }

  /** @param {FromBrowser} message */
  send(message) {
    if (this.isWelcome || message.type === "join" || message.type === "askAboutSeat") this.link?.send(message);
  }

  /** @returns {Promise<Reply<WordedReview>>} */
  async fetchReview() {
    return this.link ? ask("link", { type: "review", link: this.link.id }, { signal: abortedAfter(SILENCE) }) : {};
  }

  /** @param {ToBrowser} message */
  heard(message) {
    this.heardAt = Date.now();
    if (message.type === "welcome") this.isWelcome = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), message.type === "greeting" ? OPENING_TIME : SILENCE);
    this.onMessage(message);
  }

  /** @param {number} [pause] */
  lost(pause = Date.now() - this.heardAt > LONG_GONE ? SLOW_PAUSE : REDIAL_PAUSE) {
    this.link?.abort();
    this.dialAfter(pause);
    this.onLost();
  }

  /** @param {number} pause */
  dialAfter(pause) {
    this.hangUp();
    this.timer = setTimeout(() => this.dial(), pause);
  }
}
