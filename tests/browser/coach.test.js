// Every screen in each language: a lesson, a drill, a lost game's review with its play-out, and the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { outOfSight } from "./support/layout.js";
import { tour } from "./support/tour.js";

const SCREENS = [[640, 280], [640, 360], [1280, 720], [360, 560]];
/** Lines and boxes, players' marks and names, the other language's own name, and what a keyboard and a QR code are called. */
const NOT_TRANSLATED = /\b[a-h]\d?\b|\b[A-D]\b|Asha|Bikash|English|Tab|Enter|Space|QR/g;

/**
 * All that a person or a screen reader could be given, on show or not, apart from what only an old browser is told.
 * @param {import("./support/phone.js").Phone} phone
 */
function allTextOn({ page }) {
  return page.evaluate(() => {
    const elements = [...document.querySelectorAll("title, main *:not(#start *)")];
    const attributes = elements.flatMap((element) => ["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name)));
    const texts = elements.flatMap(({ childNodes }) => [...childNodes].map((node) => (node instanceof Text ? node.data : null)));
    return [...attributes, ...texts].flatMap((text) => text ?? []);
  });
}

/** @type {import("./support/tour.js").Stop} On a screen that does not scroll, every button is in sight. */
async function assertFits(screen, phone) {
  for (const [width = 0, height = 0] of SCREENS) {
    await phone.page.setViewportSize({ width, height });
    const where = `${screen} at ${width}×${height}`;
    const hasDialog = await phone.page.locator("#backdrop").isVisible();
    const controls = hasDialog ? ".dialog .actions button" : ":is(.seated, #review, #practice, #play-out) :is(.bar, header, #next) :is(button, a)";
    assert.deepEqual(await outOfSight(phone, controls), [], where);
    assert.equal(await phone.page.evaluate(() => document.documentElement.scrollWidth), width, where);
  }
}

test("in English, every screen fits", (t) => tour(t, "en-GB", assertFits));

test("in Nepali, every screen fits and has no English left", (t) => {
  return tour(t, "ne-NP", async (screen, phone) => {
    const english = (await allTextOn(phone)).filter((text) => /[a-z]/i.test(text.replace(NOT_TRANSLATED, "")));
    assert.deepEqual(english, [], screen);
    await assertFits(screen, phone);
  });
});
