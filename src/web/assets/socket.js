// The WebSocket to the host, which is dialled again whenever it is lost.

/** In milliseconds, as for a terminal guest. */
const SILENCE = 4000;
const REDIAL_PAUSE = 250;
const REDIAL_TIME = 1500;
/** A host that has been gone this long is tried less often, to spare the battery. */
const LONG_GONE = 60000;
const SLOW_PAUSE = 2000;

export class Socket {
  /**
   * @param {(message: ToBrowser) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {AbortController | null} */
    this.attempt = null;
    this.timer = 0;
    this.heardAt = Date.now();
    // Timers stand still on a locked phone, so the link is looked at as soon as it wakes.
    const check = () => {
      if (!document.hidden && Date.now() - this.heardAt > SILENCE) {
        this.onLost();
        this.dial();
      }
    };
    document.addEventListener("visibilitychange", check);
    window.addEventListener("pageshow", check);
    window.addEventListener("online", check);
  }

  /** Connects, in place of any earlier connection. */
  async dial() {
    this.hangUp();
    const attempt = (this.attempt = new AbortController());
    this.giveUpAfter(REDIAL_TIME);
    try {
      // Browsers wait ever longer after each WebSocket that fails, so a plain request goes first.
      await fetch("/icon.svg", { method: "HEAD", cache: "no-store", signal: attempt.signal });
    } catch {
      if (!attempt.signal.aborted) this.lost();
      return;
    }
    if (attempt.signal.aborted) return;
    this.giveUpAfter(SILENCE);
    this.socket = new WebSocket(`ws://${location.host}/table`);
    this.socket.onclose = () => this.lost();
    this.socket.onmessage = (event) => this.heard(JSON.parse(event.data));
  }

  hangUp() {
    clearTimeout(this.timer);
    this.attempt?.abort();
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = this.attempt = null;
  }

  /** @param {FromBrowser} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @param {ToBrowser} message */
  heard(message) {
    this.heardAt = Date.now();
    this.giveUpAfter(SILENCE);
    // Answering the host needs no timer, which a tab in the background would not get.
    if (message.type === "ping") this.send(message);
    else this.onMessage(message);
  }

  /** @param {number} wait */
  giveUpAfter(wait) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), wait);
  }

  /** @param {number} [pause] */
  lost(pause = Date.now() - this.heardAt > LONG_GONE ? SLOW_PAUSE : REDIAL_PAUSE) {
    this.dialAfter(pause);
    this.onLost();
  }

  /** @param {number} pause */
  dialAfter(pause) {
    this.hangUp();
    this.timer = setTimeout(() => this.dial(), pause);
  }
}
