// Real `dots` processes on loopback, and a real browser at a phone's size.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {import("playwright-core").Page} Page */

const DOTS = process.env.DOTS ?? fileURLToPath(new URL("../../target/debug/dots", import.meta.url));
const PATIENCE = 30000;

export function launchBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("chromium is not on the path; install it, or set CHROMIUM");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/** A running `dots --plain`, which draws by itself once it is given lines to choose from. */
export class Dots {
  /**
   * @param {Test} test
   * @param {string[]} args
   * @param {string} [home] Another process's, to go on from where it stopped.
   */
  constructor(test, args, home) {
    this.home = home ?? mkdtempSync(join(tmpdir(), "dots-"));
    this.record = join(this.home, "copy.dots");
    /** @type {string[]} */
    this.rows = [];
    /** @type {string[]} */
    this.lines = [];
    this.news = new EventEmitter();
    writeFileSync(join(this.home, "settings.toml"), 'pace = "instant"');
    this.child = spawn(DOTS, [...args, "--plain", "--save", this.record], {
      env: { DOTS_HOME: this.home, DOTS_DISCOVERY: "off" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.exit = once(this.child, "close");
    createInterface(this.child.stdout).on("line", (row) => {
      this.rows.push(row);
      const open = this.lines.find((line) => !this.rows.some((row) => row.includes(` draws ${line}`)));
      if (open && row.startsWith("Your turn")) this.send(open);
      this.news.emit("row");
    });
    test.after(async () => {
      await this.kill();
      rmSync(this.home, { recursive: true, force: true });
    });
  }

  /**
   * @param {Test} test
   * @param {string} flags
   */
  static async host(test, flags) {
    const host = new Dots(test, `host --bind 127.0.0.1 --port 0 ${flags}`.split(" "));
    return { host, link: (await host.row("On a phone")).replace("On a phone, open ", "") };
  }

  /** @param {string} row */
  send(row) {
    this.child.stdin.write(`${row}\n`);
  }

  /**
   * The first row that holds `text`.
   * @param {string} text
   */
  async row(text) {
    for (;;) {
      const found = this.rows.find((row) => row.includes(text));
      if (found) return found;
      await once(this.news, "row", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {
        throw new Error(`never saw "${text}" after:\n${this.rows.join("\n")}`);
      });
    }
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.exit;
  }
}

/**
 * A host in a pseudo-terminal, which unlike a plain one starts games and rematches by key.
 * @param {Test} test
 * @param {string} flags
 */
export async function fullScreenHost(test, flags) {
  const home = mkdtempSync(join(tmpdir(), "dots-"));
  const command = `stty rows 24 cols 80; exec "$DOTS" host --bind 127.0.0.1 --port 0 ${flags}`;
  const env = { PATH: process.env.PATH, DOTS, DOTS_HOME: home, DOTS_DISCOVERY: "off", TERM: "xterm" };
  const child = spawn("script", ["--quiet", "--command", command, "/dev/null"], { env });
  const exit = once(child, "close");
  test.after(async () => {
    child.stdin.write("\x03");
    await exit;
    rmSync(home, { recursive: true, force: true });
  });
  let screen = "";
  child.stdout.on("data", (bytes) => (screen += bytes));
  for (;;) {
    const link = /http:\/\/[\d.]+:\d+(?=\D)/.exec(screen)?.[0];
    if (link) return { link, press: (/** @type {string} */ keys) => child.stdin.write(keys) };
    await once(child.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  }
}

/**
 * Every line of a square page.
 * @param {number} side
 */
export function allLines(side) {
  const dot = (/** @type {number} */ x, /** @type {number} */ y) => `${"abcdefgh"[x]}${y + 1}`;
  const lines = [];
  for (let a = 0; a <= side; a++) {
    for (let b = 0; b < side; b++) lines.push(`${dot(b, a)}-${dot(b + 1, a)}`, `${dot(a, b)}-${dot(a, b + 1)}`);
  }
  return lines;
}

/**
 * A way to the table whose connections can fall silent, as when a phone changes network.
 * @param {Test} test
 * @param {string} link
 */
export async function flakyLink(test, link) {
  /** @type {import("node:net").Socket[]} */
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(link).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  test.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { link: `http://127.0.0.1:${port}`, silence: () => sockets.forEach((socket) => socket.unpipe()) };
}

export class Phone {
  /**
   * @param {Page} page
   * @param {import("playwright-core").CDPSession} input
   */
  constructor(page, input) {
    this.page = page;
    this.input = input;
    /** @type {string[]} Script errors and breaches of the content security policy. */
    this.faults = [];
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) this.faults.push(message.text());
    });
  }

  /**
   * @param {Test} test
   * @param {import("playwright-core").Browser} browser
   * @param {string} link
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async open(test, browser, link, options) {
    const viewport = { width: 360, height: 640 };
    const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, ...options });
    context.setDefaultTimeout(PATIENCE);
    test.after(() => context.close());
    const page = await context.newPage();
    const phone = new Phone(page, await context.newCDPSession(page));
    await page.goto(link);
    return phone;
  }

  /**
   * @param {string} name
   * @param {string} [button]
   */
  async enter(name, button = "Take a seat") {
    await this.page.getByLabel("Your name").fill(name);
    await this.page.getByRole("button", { name: button }).click();
  }

  /** @param {string | RegExp} text */
  shows(text) {
    return this.page.locator("main > :not(#spoken)").getByText(text).locator("visible=true").first().waitFor();
  }

  /**
   * A little off the line's middle, as a finger would be.
   * @param {string} line
   */
  async near(line) {
    const box = await this.page.locator(`[data-line="${line}"]`).boundingBox();
    if (!box) throw new Error(`${line} is not on the page`);
    return { x: box.x + box.width / 2 + 8, y: box.y + box.height / 2 - 8 };
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {{ x: number, y: number }[]} touchPoints
   */
  touch(type, ...touchPoints) {
    return this.input.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Waits for a turn, and draws an open line by touch. False once the game is over. */
  async play() {
    await this.page.locator("#sheet.ready, #save:not([hidden])").waitFor();
    if (await this.page.locator("#save").isVisible()) return false;
    await this.page.evaluate(() => scrollTo(0, 0));
    const line = (await this.page.locator(".line:not(.drawn)").first().getAttribute("data-line")) ?? "";
    await this.touch("touchStart", await this.near(line));
    await this.touch("touchEnd");
    await this.page.locator(`.drawn[data-line="${line}"]`).waitFor();
    return true;
  }
}
