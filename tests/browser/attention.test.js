// Telling you that it is your turn, and keeping the screen on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, fullScreenHost } from "./support/dots.js";
import { FlakyLink } from "./support/link.js";
import { Phone } from "./support/phone.js";

/** Counts notes and buzzes, across reloads. */
const COUNT_ALERTS = `
  const count = (key) => sessionStorage.setItem(key, Number(sessionStorage.getItem(key)) + 1);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { count("notes"); start.call(this, when); };
  navigator.vibrate = () => count("buzzes");
`;

/** A headless browser has no screen to keep on, so this stands in for its lock. */
const FAKE_LOCK = `
  window.locks = [];
  navigator.wakeLock.request = async () => {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks[locks.length - 1];
  };
`;

test("a turn is announced once, and not after the switch is turned off", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players Asha,open");
  const way = await FlakyLink.to(t, link);
  const phone = await Phone.open(t, "about:blank");
  const { page } = phone;
  await page.addInitScript(COUNT_ALERTS);
  await page.goto(way.link);
  await phone.enter("Mina");
  await phone.shows("Asha to draw");
  const alerts = () => page.evaluate(() => ["notes", "buzzes"].map((key) => Number(sessionStorage.getItem(key))));
  const hostDraws = async (/** @type {string} */ line) => {
    host.send(line);
    await phone.hasTurn();
  };
  assert.deepEqual(await alerts(), [0, 0]);
  await hostDraws("a1-b1");
  assert.deepEqual(await alerts(), [2, 1]);
  await phone.draw("a1-a2");
  await hostDraws("a2-b2");
  assert.deepEqual(await alerts(), [4, 2]);

  // An extra line after a box, a lost link and a reload are all the same turn.
  await phone.draw("b1-b2");
  await phone.hasTurn();
  way.isDown = true;
  way.cut();
  await phone.shows("Waiting for the host");
  way.isDown = false;
  await phone.hasTurn();
  await page.reload();
  await phone.hasTurn();
  assert.deepEqual(await alerts(), [4, 2]);

  await phone.press("Menu");
  await page.getByLabel("Sound and vibrate on my turn").uncheck();
  await page.reload();
  await phone.draw("c4-d4");
  await hostDraws("a4-b4");
  assert.deepEqual(await alerts(), [4, 2]);
});

test("the screen is kept on during a game, again when the tab returns, and not after it", async (t) => {
  const host = await fullScreenHost(t, "--size 1 --name Asha");
  const phone = await Phone.open(t, "about:blank");
  const { page } = phone;
  await page.addInitScript(FAKE_LOCK);
  await page.goto(host.link);
  await phone.enter("Mina");
  await phone.shows("The game begins when the host starts it");
  const released = () => page.evaluate("locks.map((lock) => lock.released)");
  assert.deepEqual(await released(), []);
  host.press("\r");
  await phone.shows("Asha to draw");
  assert.deepEqual(await released(), [false]);
  await page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))");
  assert.deepEqual(await released(), [true, false]);
  for (const line of ["a1-b1", "b1-b2"]) {
    host.press(`:${line}\r`);
    await phone.play();
  }
  await phone.shows("You win!");
  assert.deepEqual(await released(), [true, true]);
});
