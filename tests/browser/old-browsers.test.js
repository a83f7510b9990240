// The oldest browsers and those that are older still, made from Chromium by taking features away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots } from "./support/dots.js";
import { Phone } from "./support/phone.js";

/**
 * Changes files on their way to the page.
 * @param {Phone} phone
 * @param {string} files
 * @param {(text: string) => string} change
 */
function rewrite({ page }, files, change) {
  return page.route(files, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}

/**
 * Opens the link, and checks that the sentence stands alone, with no reload to come.
 * @param {Phone} phone
 * @param {string} link
 * @param {string} sentence
 */
async function assertOnlySays(phone, link, sentence) {
  await phone.page.addInitScript("window.timers = 0; window.setTimeout = () => ++window.timers");
  await phone.page.goto(link);
  await phone.shows(sentence);
  assert.equal(await phone.page.locator("#start > p[id]:visible, #entry:visible").count(), 1);
  assert.equal(await phone.page.evaluate("window.timers"), 0);
}

test("without what iOS 15.0 lacks, a guest can watch, sit, see lines and use the menu", async (t) => {
  const { link } = await Dots.host(t, "--size 2 --players open,Asha");
  const phone = await Phone.open(t, "about:blank");
  await phone.page.addInitScript(`
    delete SubmitEvent.prototype.submitter;
    delete HTMLDialogElement.prototype.showModal;
    for (const name of ["HTMLDialogElement", "structuredClone", "AudioContext"]) delete window[name];
    for (const name of ["vibrate", "wakeLock", "clipboard", "share"]) delete Navigator.prototype[name];
    for (const name of ["at", "findLast"]) delete Array.prototype[name];
    delete Object.hasOwn;
  `);
  await rewrite(phone, "**/*.css", (css) => css.replace(/:focus-visible/g, ":unknown").replace(/round\(/g, "unknown("));
  await phone.page.goto(link);
  await phone.enter("Mina", "Just watch");
  await phone.press("Take the open seat");
  await phone.hasTurn();
  const paint = (/** @type {string} */ selector) =>
    phone.page.locator(selector).evaluate((line) => {
      const { background, height } = getComputedStyle(line, "::before");
      return { isPainted: !background.startsWith("rgba(0, 0, 0, 0) none"), height };
    });
  await phone.touch("touchStart", (await phone.board())("a1-b1"));
  assert.deepEqual(await paint(".line[data-aimed]"), { isPainted: true, height: "8px" });
  await phone.touch("touchEnd");
  assert.deepEqual(await paint(".line.drawn"), { isPainted: true, height: "8px" });
  await phone.press("Menu", "Leave the table");
  await phone.shows("Your seat is kept for you");
});

test("an older browser is told so", async (t) => {
  const { link } = await Dots.host(t, "--size 2");
  const removals = ["delete Element.prototype.replaceChildren", "delete window.BigInt", "CSS.supports = (name) => name !== 'inset'"];
  for (const removal of removals) {
    const phone = await Phone.open(t, "about:blank");
    await phone.page.addInitScript(removal);
    await assertOnlySays(phone, link, "This browser is too old");
  }
  const phone = await Phone.open(t, "about:blank");
  await rewrite(phone, "**/*.js", (script) => script.replaceAll("||=", "|||="));
  await assertOnlySays(phone, link, "This browser is too old");
});

test("a browser with no JavaScript is told so", async (t) => {
  const { link } = await Dots.host(t, "--size 2");
  const { page } = await Phone.open(t, link, { javaScriptEnabled: false });
  assert.match(await page.locator("#start").innerText(), /\sThis page needs JavaScript to take a seat\.\s+Join two dots/);
});

test("a script that always fails ends in a sentence, and not in reloads for ever", async (t) => {
  const { link } = await Dots.host(t, "--size 2");
  const phone = await Phone.open(t, "about:blank");
  let loads = 0;
  await rewrite(phone, "**/en-*.js", () => `function startDots() { missing(${++loads}) }`);
  await phone.page.goto(link);
  await phone.shows("The game could not be loaded");
  assert.equal(loads, 6);
});
