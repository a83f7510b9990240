// A way to the table that can fail as a phone's network does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class FlakyLink {
  /** @type {Set<import("node:net").Socket>} Connections that still carry anything. */
  live = new Set();
  /** @type {import("node:net").Socket[]} */
  all = [];
  isDown = false;
  /** In milliseconds, for connections made from now on. */
  roundTrip = 0;
  link = "";

  /**
   * @param {import("node:test").TestContext} test
   * @param {string} link
   */
  static async to(test, link) {
    const way = new FlakyLink();
    const server = createServer({ noDelay: true }, (near) => {
      if (way.isDown) return void near.destroy();
      const far = connect({ port: Number(new URL(link).port), host: "127.0.0.1", noDelay: true });
      way.all.push(near, far);
      // TCP's handshake takes a round trip before anything is sent.
      way.carry(near, far, way.roundTrip);
      way.carry(far, near, 0);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    test.after(() => {
      server.close();
      for (const socket of way.all) socket.destroy();
    });
    way.link = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
    return way;
  }

  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   * @param {number} wait Before the first bytes set out.
   */
  carry(from, to, wait) {
    const [opensAt, delay] = [Date.now() + wait, this.roundTrip / 2];
    let queue = Promise.resolve();
    const later = (/** @type {() => void} */ step) => {
      const arrival = Math.max(opensAt, Date.now()) + delay;
      queue = queue.then(async () => {
        if (arrival > Date.now()) await new Promise((arrive) => setTimeout(arrive, arrival - Date.now()));
        if (this.live.has(from)) step();
      });
    };
    this.live.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  /** The connections so far carry nothing more, and neither end is told. */
  silence() {
    this.live.clear();
  }

  /** As a phone does to its old connections, once it has noticed a change of network. */
  closeSilenced() {
    for (const socket of this.all) if (!this.live.has(socket)) socket.destroy();
  }

  /** The connections so far end, and both ends know it. */
  cut() {
    for (const socket of this.live) socket.destroy();
    this.live.clear();
  }
}
