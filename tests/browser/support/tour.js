// A pupil's way through every screen of a room's page, by ids alone, so that it works in any language.

import assert from "node:assert/strict";
import { Dots, allLines } from "./dots.js";
import { Phone } from "./phone.js";
import { choose, playToTheEnd } from "./room.js";

/** @typedef {(screen: string, phone: Phone) => Promise<void>} Stop Called at each screen. */

/** @param {Phone} phone */
const answered = (phone) => phone.page.locator('#practice[aria-busy="false"]').waitFor();

/**
 * Waits until the coach has answered, and has nothing more to draw.
 * @param {Phone} phone
 */
export async function settled(phone) {
  await answered(phone);
  await phone.page.locator("#practice-skip").evaluate((skip) => skip instanceof HTMLElement && !skip.hidden && skip.click());
}

/**
 * @param {Phone} phone
 * @param {string} selector
 */
export async function pressInPractice(phone, selector) {
  await phone.tapOn(selector);
  await settled(phone);
}

/**
 * @param {Phone} phone
 * @param {string} line
 */
export async function tryLine(phone, line) {
  await phone.hasTurn();
  await phone.tap((await phone.board())(line));
  await settled(phone);
}

/**
 * Draws the line of each hint until the task is passed.
 * @param {Phone} phone
 */
export async function solveByHints(phone) {
  while (await phone.find(".sheet.ready").isVisible()) {
    await pressInPractice(phone, "#practice-hint");
    await tryLine(phone, (await phone.find('[data-mark="hint"]').getAttribute("data-line")) ?? "");
  }
  await phone.find("#practice-status.passed").waitFor();
}

/**
 * @param {Phone} phone
 * @param {number} shelf The two courses, the drills and the puzzles, from 0.
 * @param {number} row From 0.
 */
export const beginStudy = (phone, shelf, row) => pressInPractice(phone, `#shelves section:nth-child(${shelf + 1}) li:nth-child(${row + 1}) button`);

/** @param {Phone} phone */
export async function back({ page }) {
  const depth = await page.evaluate(() => history.state.trail.length);
  await page.goBack();
  await page.waitForFunction((depth) => history.state.trail.length < depth, depth);
}

/** @type {(phone: Phone, stop: Stop) => Promise<void>} */
async function learn(phone, stop) {
  await phone.tapOn("#room .opens-help");
  await stop("help", phone);
  await back(phone);
  await phone.tapOn("#learn-open");
  await phone.find(".row").first().waitFor();
  await stop("learn", phone);

  await beginStudy(phone, 0, 4);
  await stop("lesson", phone);
  await phone.tapOn("#practice .term");
  await stop("term", phone);
  await back(phone);
  // Taking the whole chain is the mistake that this lesson is about.
  while (await phone.find(".sheet.ready").isVisible()) {
    await tryLine(phone, (await phone.find('.line[aria-label*="3 "]:not(.drawn)').first().getAttribute("data-line")) ?? "");
  }
  await phone.find('[data-mark="worse"]').waitFor();
  await stop("lesson-failed", phone);
  await pressInPractice(phone, "#practice-again");
  for (let step = 1; step <= 3; step++) {
    await solveByHints(phone);
    if (step < 3) await pressInPractice(phone, "#practice-next");
  }
  await stop("lesson-passed", phone);

  await pressInPractice(phone, "#practice-companion");
  await pressInPractice(phone, "#practice-hint");
  await stop("drill", phone);
  await solveByHints(phone);
  await back(phone);
  await phone.find("section:nth-child(1) li:nth-child(5) .tick").waitFor();
  await phone.find("section:nth-child(3) li:nth-child(5) small:not(:empty)").waitFor();

  await beginStudy(phone, 1, 1);
  await phone.page.locator("#answer").fill("3");
  await pressInPractice(phone, "#answer-form .main");
  await stop("count", phone);
  for (const press of ["#answer-less", "#answer-less"]) await phone.tapOn(press);
  await pressInPractice(phone, "#answer-form .main");
  await phone.find("#practice-status.passed").waitFor();
  await back(phone);
  await back(phone);
}

/** @type {(phone: Phone, stop: Stop) => Promise<void>} */
async function loseAndReview(phone, stop) {
  await phone.tapOn("#ladder li:nth-child(12) button");
  await choose(phone, "4×4");
  await stop("new-game", phone);
  await phone.page.locator("#level").selectOption({ index: 7 });
  await phone.tapOn("#new-game-go");
  for (let line = 0; line < 8; line++) await phone.play();
  await phone.hasTurn();
  await phone.tapOn("#hint");
  await phone.find('[data-mark="hint"]').waitFor();
  await stop("hint", phone);
  await phone.tapOn("#chains");
  await phone.find(".chains").waitFor();
  await stop("chains", phone);
  await phone.tapOn("#more");
  await stop("menu", phone);
  await back(phone);
  await playToTheEnd(phone);
  await phone.find("#suggestion button").waitFor();
  await stop("game-over", phone);

  await phone.tapOn("#review-open");
  await phone.find(".afterBetter").waitFor();
  await phone.page.locator("#review-progress:empty").waitFor({ state: "attached" });
  await stop("review", phone);
  const lines = await Promise.all(["better", "worse"].map((mark) => phone.find(`[data-mark="${mark}"]`).getAttribute("data-line")));
  await phone.tapOn("#review-why");
  await phone.find(".account").first().waitFor();
  assert.deepEqual(await phone.find("[data-mark].drawn").evaluateAll((all) => all.map((line) => line.dataset.line)), lines);
  const forward = phone.page.locator('#play-out-forward:not([aria-disabled="true"])');
  for (let step = 0; step < 3; step++) await phone.tapOn("#play-out-forward");
  await stop("play-out", phone);
  while (await forward.isVisible()) await forward.click();
  assert.equal(await phone.find(".drawn").count(), 2 * allLines(4).length);
  await back(phone);

  await pressInPractice(phone, "#review-retry");
  await tryLine(phone, lines[0] ?? "");
  await phone.find(`.drawn[data-line="${lines[0]}"]`).waitFor();
  await stop("retry", phone);
  for (let layer = 0; layer < 3; layer++) await back(phone);
}

/** @type {(phone: Phone, stop: Stop, test: import("node:test").TestContext, locale: string) => Promise<void>} */
async function meetAFriend(phone, stop, test, locale) {
  await phone.page.locator("#room-name").fill("Asha");
  await phone.tapOn("#play-anyone");
  await stop("waiting", phone);
  await back(phone);
  await phone.tapOn("#pass-round");
  await stop("pass-round", phone);
  await back(phone);
  await phone.tapOn("#play-friends");
  await phone.tapOn("#new-game-go");
  await phone.page.waitForFunction(() => Number(document.querySelector("#invite-qr")?.getAttribute("width")) > 20);
  await stop("lobby", phone);

  const friend = await Phone.open(test, phone.page.url(), { locale });
  await friend.page.locator("#name").fill("Bikash");
  await stop("entrance", friend);
  await friend.tapOn("#sit");
  await phone.draw("a1-b1");
  await friend.draw("b2-c2");
  await stop("friends", phone);
  await phone.tapOn('[data-button="takeBack"]');
  await stop("take-back", phone);
  assert.equal(await phone.find("[data-in-question]").count(), 2);
  await phone.tapOn("#confirm-yes");
  await friend.find('[data-button="acceptTakeBack"]:not([aria-disabled])').waitFor();
  await stop("asked", friend);
  assert.equal(await friend.find("[data-in-question]").count(), 2);
  await friend.tapOn('[data-button="declineTakeBack"]');
  await friend.page.close({ runBeforeUnload: true });
  await phone.draw("c3-c4");
  await phone.find('#bar [data-button="cover"]:not([aria-disabled])').waitFor();
  await stop("away", phone);
  await phone.tapOn("#more");
  await phone.tapOn("#move-open");
  await stop("move", phone);
  await back(phone);
  await back(phone);
  await phone.find("#games .row").waitFor();
  await phone.find("#finished-here .row small.quiet + small").waitFor();
  await stop("front-later", phone);
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string} locale
 * @param {Stop} stop
 */
export async function tour(test, locale, stop) {
  const phone = await Phone.open(test, (await Dots.room(test)).link, { locale, reducedMotion: "reduce" });
  await phone.page.locator("#learn-next:not(:empty)").waitFor();
  await stop("front", phone);
  await learn(phone, stop);
  await loseAndReview(phone, stop);
  await meetAFriend(phone, stop, test, locale);
}
