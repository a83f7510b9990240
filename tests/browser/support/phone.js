// A real browser at a phone's size, and a finger on it.

import { readFileSync } from "node:fs";
import { after } from "node:test";
import assert from "node:assert/strict";
import { launchChromium } from "./programs.js";
import { PATIENCE } from "./dots.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Window & { probe: { id: number, opened: number, lifts: number, lines: string[] } }} ProbedWindow */

export const LAPTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page. It counts the presses that have ended, and notes each line that is sent. */
function installProbe() {
  const probe = { id: Math.random(), opened: Date.now(), lifts: 0, lines: /** @type {string[]} */ ([]) };
  Object.assign(window, { probe });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => probe.lifts++, true);
  const { fetch } = window;
  window.fetch = (address, options) => {
    const { messages = [] } = String(address).endsWith("/link") ? JSON.parse(String(options?.body)) : {};
    for (const { type, line } of messages) if (type === "draw") probe.lines.push(line);
    return fetch(address, options);
  };
}

/** @type {(point: Point, right: number, down: number) => Point} */
export const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

/** @type {(from: Point, to: Point, share: number) => Point} */
export const towards = (from, to, share) => moved(from, (to.x - from.x) * share, (to.y - from.y) * share);

/** @type {(from: Point, to: Point) => Point[]} */
export const path = (from, to) => [0, 1 / 3, 2 / 3, 1].map((share) => towards(from, to, share));

export class Phone {
  /** Touches carry their own times, so a double tap is one however busy the machine is. */
  clock = Date.now();
  /** @type {string[]} Script errors and breaches of the content security policy. */
  faults = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} input
   * @param {boolean} hasTouch
   */
  constructor(page, input, hasTouch) {
    this.page = page;
    this.input = input;
    this.hasTouch = hasTouch;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) this.faults.push(message.text());
    });
  }

  /**
   * @param {import("node:test").TestContext} test
   * @param {string} link
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async open(test, link, options) {
    const viewport = { width: 360, height: 560 };
    const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, ...options });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(installProbe);
    const phone = await Phone.openTab(context, link, options?.hasTouch);
    test.after(async () => {
      await context.close();
      assert.deepEqual(phone.faults, []);
    });
    return phone;
  }

  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} link
   */
  static async openTab(context, link, hasTouch = true) {
    const page = await context.newPage();
    const phone = new Phone(page, await context.newCDPSession(page), hasTouch);
    await page.goto(link);
    return phone;
  }

  /**
   * Opens the link, and waits until it has a seat.
   * @param {import("node:test").TestContext} test
   * @param {string} link
   * @param {string} [name]
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async seated(test, link, name = "Mina", options) {
    const phone = await Phone.open(test, link, options);
    await phone.enter(name);
    await phone.page.locator(".seated").waitFor();
    return phone;
  }

  /**
   * @param {string} name
   * @param {string} [button]
   */
  async enter(name, button = "Take a seat") {
    await this.find("input:visible").and(this.page.getByLabel("Your name")).fill(name);
    await this.press(button);
  }

  /** @param {string} selector Within the screen that is on show. */
  find(selector) {
    return this.page.locator(".screen:not([hidden])").locator(selector);
  }

  /** @param {string} selector Of something that is tapped once it can be, whatever the language. */
  async tapOn(selector) {
    const target = this.page.locator(selector).and(this.page.locator(":visible:not([aria-disabled=true]):not(:disabled)")).first();
    await this.tap(await this.middleOf(target));
  }

  /** @param {string | RegExp} text */
  showing(text) {
    return this.page.locator("main > :not(#spoken)").getByText(text).locator("visible=true");
  }

  /** @param {string | RegExp} text */
  shows(text) {
    return this.showing(text).first().waitFor();
  }

  /** @param {string | RegExp} text */
  stopsShowing(text) {
    return this.showing(text).first().waitFor({ state: "detached" });
  }

  hasTurn() {
    return this.find(".sheet.ready").waitFor();
  }

  /**
   * @param {import("playwright-core").Locator} locator
   * @returns {Promise<Point>}
   */
  async middleOf(locator, triesLeft = 2) {
    // A list may be drawn again meanwhile, with new elements.
    const ignoreRedraw = (/** @type {Error} */ error) => assert.match(error.message, /not attached/);
    await locator.scrollIntoViewIfNeeded().catch(ignoreRedraw);
    const box = await locator.boundingBox();
    if (!box && triesLeft > 0) return this.middleOf(locator, triesLeft - 1);
    if (!box) throw new Error(`${locator} is not on the page`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** @param {string} name Of a button or a link, once it can be pressed. */
  control(name) {
    return this.page.locator(":is(button, a):not([aria-disabled=true]):visible").getByText(name, { exact: true });
  }

  /** @param {string[]} names Of buttons or links, in turn. */
  async press(...names) {
    for (const name of names) {
      if (this.hasTouch) await this.tap(await this.middleOf(this.control(name)));
      else await this.control(name).press("Enter");
    }
  }

  /** Gives the point of a dot such as "c4", or the middle of a line such as "c4-d4". */
  async board() {
    const { x, y, width, height } = (await this.find(".board").boundingBox()) ?? assert.fail("no board");
    const cell = width / ((await this.find(".letter").count()) - 1);
    const dot = (/** @type {string} */ name) => ({
      x: x + "abcdefgh".indexOf(name.charAt(0)) * cell,
      y: y + height - (Number(name.charAt(1)) - 1) * cell,
    });
    return (/** @type {string} */ name) => towards(dot(name), dot(name.slice(-2)), 0.5);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Point[]} touchPoints
   */
  touch(type, ...touchPoints) {
    this.clock += 40;
    return this.input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.clock / 1000 });
  }

  /**
   * Presses in quick succession, each along its own points, and returns the lines that were sent.
   * @param {Point[][]} strokes
   */
  async gesture(...strokes) {
    const before = await this.page.evaluate(() => /** @type {ProbedWindow} */ (/** @type {Window} */ (window)).probe);
    // Chromium crashes on a touch that is dated before its page was opened.
    this.clock = Math.max(this.clock + 1000, before.opened);
    for (const points of strokes) {
      const touches = points.map((point, index) => this.touch(index === 0 ? "touchStart" : "touchMove", point));
      await Promise.all([...touches, this.touch("touchEnd")]);
    }
    // A press may lead to another page, which has a probe of its own.
    return this.sentLines(before.lifts + strokes.length, before.id).catch((error) => {
      if (!String(error).includes("context was destroyed")) throw error;
      return /** @type {string[]} */ ([]);
    });
  }

  /**
   * The lines sent since the last call.
   * @param {number} [lifts] How many presses must have ended first.
   * @param {number} [id] Of the probe that is counting them.
   */
  sentLines(lifts = 0, id) {
    return this.page.evaluate(async ({ lifts, id }) => {
      const { probe } = /** @type {ProbedWindow} */ (/** @type {Window} */ (window));
      while (probe.lifts < lifts && probe.id === (id ?? probe.id)) await new Promise(requestAnimationFrame);
      return probe.lines.splice(0);
    }, { lifts, id });
  }

  /** @param {Point} point */
  tap(point) {
    return this.gesture([point]);
  }

  /**
   * Waits for a turn, and draws each line by a tap.
   * @param {string[]} lines
   */
  async draw(...lines) {
    for (const line of lines) {
      await this.hasTurn();
      await this.tap(moved((await this.board())(line), 4, -4));
      await this.find(`.drawn[data-line="${line}"]`).waitFor();
    }
  }

  /** Waits for a turn, and returns the open lines: none once the game is over. */
  async openLines() {
    await this.find(".sheet.ready, #save:not([hidden])").waitFor();
    return this.find(".line:not(.drawn)").evaluateAll((lines) => lines.map((line) => line.dataset.line ?? ""));
  }

  /** Waits for a turn, and draws an open line. False once the game is over. */
  async play() {
    const [line] = await this.openLines();
    if (line) await this.draw(line);
    return line !== undefined;
  }

  /** @param {string} message */
  async say(message) {
    if (await this.control("Chat").isVisible()) await this.press("Chat");
    await this.page.getByRole("textbox", { name: "Chat" }).fill(message);
    await this.press("Send");
  }

  /**
   * The text of the file that pressing these saves.
   * @param {string[]} names
   */
  async download(...names) {
    const download = this.page.waitForEvent("download");
    await this.press(...names);
    return readFileSync(await (await download).path(), "utf8");
  }
}
