// As much of the WebDriver protocol as a game needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE } from "../support/dots.js";

/** A driver announces nothing, so it is asked this often whether it has started, in milliseconds. */
const STARTING_PAUSE = 100;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export class Browser {
  /** @param {string} address */
  constructor(address) {
    this.address = address;
    this.version = "";
  }

  /**
   * @param {import("node:test").TestContext} test
   * @param {string[]} command Starts the driver, given its port.
   * @param {object} capabilities
   */
  static async start(test, [program = "", ...args], capabilities) {
    const port = await freePort();
    // In a group of its own, so that the browser and any display end with it.
    const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
    const browser = new Browser(`http://127.0.0.1:${port}`);
    test.after(async () => {
      await fetch(browser.address, { method: "DELETE" }).catch(() => {});
      if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
    });
    const signal = AbortSignal.timeout(PATIENCE);
    while (!(await fetch(`${browser.address}/status`).catch(() => null))) await pause(STARTING_PAUSE, null, { signal });
    const alwaysMatch = { ...capabilities, timeouts: { implicit: PATIENCE } };
    const session = await browser.post("session", { capabilities: { alwaysMatch } });
    browser.address += `/session/${session.sessionId}`;
    browser.version = `${session.capabilities.browserName} ${session.capabilities.browserVersion}`;
    return browser;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async post(path, body = {}) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${this.address}/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  }

  /** @param {string} selector Waited for. */
  find(selector) {
    return this.post("element", { using: "css selector", value: selector });
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await this.post(`element/${Object.values(await this.find(selector))[0]}/value`, { text });
  }

  /** @param {string} selector */
  async click(selector) {
    await this.post(`element/${Object.values(await this.find(selector))[0]}/click`);
  }

  /** @param {string} expression */
  evaluate(expression) {
    return this.post("execute/sync", { script: `return ${expression}`, args: [] });
  }
}
