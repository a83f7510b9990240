// Measures what a phone costs a network, and how it fares on a slow one. DOTS names the program.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Dots } from "../support/dots.js";
import { FlakyLink } from "../support/link.js";
import { Phone } from "../support/phone.js";
import { inRoom, openForFriends, playToTheEnd } from "../support/room.js";

const ROUND_TRIP = 300;
const RUNS = 5;
const IDLE_TIME = 60000;

/** @param {number[]} times */
const summary = (times) => `median ${times.sort((a, b) => a - b)[times.length >> 1]?.toFixed()} ms, worst ${Math.max(...times).toFixed()} ms`;

/** Runs in the page. It notes when the table first appears, from the start of the page or from the last tap. */
function noteSeating() {
  let start = 0;
  addEventListener("click", () => (start = performance.now()), true);
  const look = (/** @type {boolean} */ wasSeated) => {
    const isSeated = document.querySelector(".seated") !== null;
    if (isSeated !== wasSeated) Object.assign(window, { took: isSeated ? performance.now() - start : null });
    requestAnimationFrame(() => look(isSeated));
  };
  look(false);
}

/** @param {Phone} phone */
const timeToSeat = async ({ page }) => Number(await (await page.waitForFunction(() => Reflect.get(window, "took"))).jsonValue());

/** @param {Phone} phone */
function countRequests({ page }) {
  const count = { requests: 0 };
  page.on("request", () => count.requests++);
  return count;
}

test(`opening tables at a round trip of ${ROUND_TRIP} ms`, async (t) => {
  const way = await FlakyLink.to(t, (await Dots.room(t)).link);
  way.roundTrip = ROUND_TRIP;
  const phone = await Phone.open(t, "about:blank");
  await phone.page.addInitScript(noteSeating);
  await phone.page.goto(way.link);
  const first = await phone.page.evaluate(() => {
    const files = /** @type {PerformanceResourceTiming[]} */ ([...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]);
    return `${performance.now().toFixed()} ms, ${files.reduce((bytes, file) => bytes + file.transferSize, 0)} bytes`;
  });
  const [byTap, byLink] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let run = 0; run < RUNS; run++) {
    await sleep(2000);
    await phone.press("Play now");
    byTap.push(await timeToSeat(phone));
    const table = phone.page.url();
    await phone.page.goto("about:blank");
    way.cut();
    await phone.page.goto(table);
    byLink.push(await timeToSeat(phone));
    await phone.press("‹ Room");
  }
  t.diagnostic(`the first visit: ${first}`);
  t.diagnostic(`a table by a tap: ${summary(byTap)}; by its link, with no connection open: ${summary(byLink)}`);
});

test("requests", async (t) => {
  const { link } = await Dots.room(t);
  const [atFront, atTable] = [await inRoom(t, link, "Asha"), await inRoom(t, link, "Bikash")];
  await atTable.press("Play now");
  await atTable.hasTurn();
  const counts = [atFront, atTable].map(countRequests);
  await sleep(IDLE_TIME);
  t.diagnostic(`idle for a minute: ${counts[0]?.requests} on the front page, ${counts[1]?.requests} at a table`);
  const inGame = countRequests(atTable);
  await playToTheEnd(atTable);
  t.diagnostic(`a 4×4 game: ${inGame.requests}`);
});

test("a phone that vanishes just as its poll begins", async (t) => {
  const { link } = await Dots.room(t);
  const [staying, way] = [await inRoom(t, link, "Asha"), await FlakyLink.to(t, link)];
  const leaving = await Phone.seated(t, way.link + new URL(await openForFriends(staying)).pathname, "Bikash");
  await leaving.page.waitForRequest((request) => request.postDataJSON()?.type === "poll");
  await sleep(100);
  way.isDown = true;
  way.silence();
  const start = performance.now();
  await staying.shows("away");
  t.diagnostic(`shown as away after ${(performance.now() - start).toFixed()} ms`);
});
