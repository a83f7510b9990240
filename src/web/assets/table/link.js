// One link to the table, over plain HTTP: a poll that waits for the host's messages, and a request
// at a time for our own. A WebSocket would be simpler, but some browsers and networks let it hang.

import { ask, post } from "../page/post.js";

/** Three of the longest messages fit in a request that the host accepts. */
const MOST_AT_ONCE = 3;
/** The host answers whatever is sent, so a link that then stays silent for this many milliseconds is dead. */
const ANSWER_TIME = 4000;

export class Link {
  /**
   * @param {string} path
   * @param {string} id
   * @param {import("../room/visits.js").Visits} visits
   * @param {(message: ToBrowser) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(path, id, visits, onMessage, onLost) {
    this.path = path;
    this.id = id;
    this.visits = visits;
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.requests = new AbortController();
    /** @type {FromBrowser[]} */
    this.unsent = [];
    this.sent = 0;
    /** Settles once everything so far has been sent. */
    this.sending = Promise.resolve();
    this.answerTimer = 0;
    this.isOpen = true;
  }

  /**
   * Hands over the first messages, and polls for more until the link ends. Polling tells the host
   * that we are here, and needs no timer, which a tab in the background would not get.
   * @param {ToBrowser[]} first
   */
  async listen(first) {
    let heard = 0;
    /** @type {ToBrowser[] | undefined} */
    let messages = first;
    while (messages) {
      for (const message of messages) if (this.isOpen) this.onMessage(message);
      if (!this.isOpen) return;
      heard += messages.length;
      const visit = this.visits.fromATable();
      const options = { signal: this.requests.signal, within: PAGE_DATA.silence };
      /** @type {Reply<Delivery>} */
      const { answer } = await ask(this.path, { type: "poll", link: this.id, heard, visit }, options);
      clearTimeout(this.answerTimer);
      this.answerTimer = 0;
      if (answer?.room && visit && this.isOpen) this.visits.hear(answer.room, visit);
      messages = answer?.messages;
    }
    this.fail();
  }

  /** @param {FromBrowser} message */
  send(message) {
    this.unsent.push(message);
    this.sending = this.sending.then(() => this.sendSome());
    this.answerTimer ||= setTimeout(() => this.fail(), ANSWER_TIME);
  }

  async sendSome() {
    const messages = this.unsent.splice(0, MOST_AT_ONCE);
    if (messages.length === 0) return;
    const options = { signal: this.requests.signal, within: ANSWER_TIME };
    const response = await post(this.path, { type: "send", link: this.id, sent: this.sent, messages }, options);
    this.sent += messages.length;
    if (!response?.isOk) this.fail();
  }

  fail() {
    if (this.isOpen) this.onLost();
  }

  /** Once the rest has been sent. The host then ends the poll, whose connection can be used again. */
  async close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    await this.sending;
    if (!(await this.sayClosed())) this.abort();
  }

  abort() {
    this.isOpen = false;
    this.requests.abort();
  }

  /** Also for a page that is going. The host would miss that between two polls, or behind a proxy. */
  sayClosed() {
    return post(this.path, { type: "close", link: this.id }, { keepalive: true, within: ANSWER_TIME });
  }
}
