// The review on a phone, and the page in Nepali.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, fullScreenHost } from "./support/dots.js";
import { Phone } from "./support/phone.js";
import { choose, playToTheEnd } from "./support/room.js";

/** Lines and boxes, the page's letters, the other language's own name, and the player's. */
const NOT_TRANSLATED = /\b[a-h]\d?\b|English|Asha|\bA\b/g;

/** @param {Phone} phone */
async function assertAllNepali({ page }) {
  assert.doesNotMatch((await page.locator("main").innerText()).replace(NOT_TRANSLATED, ""), /[a-z]/i);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}

/**
 * @param {Phone} phone
 * @param {string} id
 */
const tap = async (phone, id) => phone.tap(await phone.middleOf(phone.page.locator(`#${id}`)));

test("a phone plays the computer in Nepali, and opens its review", async (t) => {
  const phone = await Phone.open(t, (await Dots.room(t)).link, { locale: "ne-NP" });
  const { page } = phone;
  await phone.shows("डट्स एन्ड बक्सेस");
  await page.locator("#name").fill("Asha");
  await tap(phone, "play-computer");
  await page.locator("#level").selectOption({ index: 11 });
  await choose(phone, "3×3");
  await assertAllNepali(phone);
  await tap(phone, "new-game-go");
  await phone.hasTurn();
  await assertAllNepali(phone);
  await playToTheEnd(phone);
  await assertAllNepali(phone);

  await tap(phone, "review-open");
  await page.locator("#remarks .afterBetter").waitFor();
  await page.locator("#detail").waitFor({ state: "hidden" });
  await assertAllNepali(phone);
  assert.match(await page.locator("#remarks").innerText(), /कोठा/);
  const better = await page.locator('[data-verdict="better"]:not(.drawn)').getAttribute("data-line");
  assert.ok(better && (await page.locator("#remarks").innerText()).includes(better));

  await page.locator("#remarks summary").click();
  assert.match(await page.locator("#remarks details").innerText(), /गल्ती|चुक/);
  await assertAllNepali(phone);
  assert.equal((await page.locator("#remarks span").count()) > 0, (await page.locator("#board .shade").count()) > 0);

  await tap(phone, "review-close");
  await phone.press("मेनु", "English");
  await phone.shows("Master wins");
  await phone.press("‹ Room", "नेपाली");
  await phone.shows("डट्स एन्ड बक्सेस");
});

test("a review at a single table opens at the turning point, and steps to either end", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players open,master");
  const phone = await Phone.seated(t, host.link);
  const { page } = phone;
  host.press("\r");
  await playToTheEnd(phone);
  await phone.press("Review");
  await phone.shows("Turning point");
  const atTurningPoint = await page.locator("#headline").innerText();
  assert.equal(await page.locator("[data-verdict]").count(), 2);

  for (let line = 0; line < 12; line++) await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator(".drawn, .box:visible, [data-verdict]").count(), 0);
  await tap(phone, "review-stop-forward");
  assert.equal(await page.locator("#headline").innerText(), atTurningPoint);
  // Here a quick second tap is a second step.
  const forward = await phone.middleOf(page.locator("#review-forward"));
  await phone.gesture(...Array(12).fill([forward]));
  await page.locator('#review-forward[aria-disabled="true"]').waitFor();
  assert.deepEqual([await page.locator(".drawn").count(), await page.locator(".box:visible").count()], [12, 4]);

  await phone.press("Close", "Rematch");
  host.press("r");
  await page.locator("#review-open").waitFor({ state: "hidden" });
});
