// One link to the table, over plain HTTP: a poll that waits for the host's messages, and a request
// at a time for our own. A WebSocket would be simpler, but some browsers and networks let it hang.

import { ask, post } from "./post.js";

/** Three of the longest messages fit in a request that the host accepts. */
const MOST_AT_ONCE = 3;
/** How long a link that is closing may take to send its last messages, in milliseconds. */
const CLOSING_TIME = 4000;

export class Link {
  /**
   * @param {string} id
   * @param {(message: ToBrowser) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(id, onMessage, onLost) {
    this.id = id;
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.requests = new AbortController();
    /** @type {FromBrowser[]} */
    this.unsent = [];
    this.sent = 0;
    /** Settles once everything so far has been sent. */
    this.sending = Promise.resolve();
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
      /** @type {Reply<Delivery>} */
      const { answer } = await ask("link", { type: "poll", link: this.id, heard }, { signal: this.requests.signal });
      messages = answer?.messages;
    }
    this.fail();
  }

  /** @param {FromBrowser} message */
  send(message) {
    this.unsent.push(message);
    this.sending = this.sending.then(() => this.sendSome());
  }

  async sendSome() {
    const messages = this.unsent.splice(0, MOST_AT_ONCE);
    if (messages.length === 0) return;
    const { signal } = this.requests;
    const response = await post("link", { type: "send", link: this.id, sent: this.sent, messages }, { signal });
    this.sent += messages.length;
    if (!response?.ok) this.fail();
  }

  fail() {
    if (this.isOpen) this.onLost();
  }

  /** Breaking off the poll ends the link for the host, so that waits until the rest has been sent. */
  close() {
    this.isOpen = false;
    this.sending.then(() => this.abort());
    setTimeout(() => this.abort(), CLOSING_TIME);
  }

  abort() {
    this.isOpen = false;
    this.requests.abort();
  }

  /** For a page that is going. The host would miss that between two polls, or behind a proxy. */
  sayClosed() {
    post("link", { type: "close", link: this.id }, { keepalive: true });
  }
}
