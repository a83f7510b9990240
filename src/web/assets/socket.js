// The WebSocket to the host, which is dialled again whenever it is lost.

/** In milliseconds, as for a terminal guest. */
const SILENCE = 4000;
const REDIAL_PAUSE = 250;
/** A fresh probe notices a returning link soonest, and the earlier ones are left to cross a slow one. */
const PROBE_INTERVAL = 1500;
/** Browsers allow six requests at once, so a probe must end before a sixth follows it. */
const PROBE_TIME = 7000;
const OPENING_TIME = 10000;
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
    /** @type {Set<AbortController>} */
    this.probes = new Set();
    /** Until the host has given a place, it listens only to requests for one. */
    this.isWelcome = false;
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
  dial() {
    this.hangUp();
    this.probe();
  }

  /** Browsers wait ever longer after each WebSocket that fails, so a plain request goes first. */
  async probe() {
    const probe = new AbortController();
    this.probes.add(probe);
    this.timer = setTimeout(() => this.probe(), PROBE_INTERVAL);
    setTimeout(() => probe.abort(), PROBE_TIME);
    const answer = await fetch("/icon.svg", { method: "HEAD", cache: "no-store", signal: probe.signal }).catch(() => null);
    const isWanted = this.probes.delete(probe);
    if (!isWanted) return;
    if (answer) this.open();
    else if (this.probes.size === 0) this.lost();
    else this.onLost();
  }

  open() {
    this.hangUp();
    this.giveUpAfter(OPENING_TIME);
    this.socket = new WebSocket(`ws://${location.host}/table`);
    this.socket.onclose = () => this.lost();
    this.socket.onmessage = (event) => this.heard(JSON.parse(event.data));
  }

  hangUp() {
    clearTimeout(this.timer);
    for (const probe of this.probes) probe.abort();
    this.probes.clear();
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.isWelcome = false;
  }

  /** @param {FromBrowser} message */
  send(message) {
    const isHeeded = this.isWelcome || message.type === "join" || message.type === "askAboutSeat";
    if (isHeeded && this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @param {ToBrowser} message */
  heard(message) {
    this.heardAt = Date.now();
    this.giveUpAfter(SILENCE);
    if (message.type === "welcome") this.isWelcome = true;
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
