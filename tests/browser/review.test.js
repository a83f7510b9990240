// The review at a host's only table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, fullScreenHost } from "./support/dots.js";
import { Phone } from "./support/phone.js";
import { playToTheEnd } from "./support/room.js";
import { back, pressInPractice } from "./support/tour.js";

test("a review at a single table opens at the turning point, and steps to either end", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players open,master");
  const phone = await Phone.seated(t, host.link);
  const { page } = phone;
  host.press("\r");
  await playToTheEnd(phone);
  await phone.press("Review");
  await phone.shows("Turning point");
  const atTurningPoint = await phone.find("h2").innerText();
  assert.equal(await phone.find("[data-mark]").count(), 2);

  for (let line = 0; line < 12; line++) await page.keyboard.press("ArrowLeft");
  assert.equal(await phone.find(".drawn, .box:visible, [data-mark]").count(), 0);
  // A screen reader is told of this page, and not of the last.
  await page.getByRole("button", { name: "b2-c2, open, beside boxes with 0 and 0 of 4 sides" }).waitFor();
  await phone.shows(/Mina: \d+% accuracy/);
  await phone.tapOn("#review-stop-forward");
  assert.equal(await phone.find("h2").innerText(), atTurningPoint);
  await pressInPractice(phone, "#review-lesson");
  await phone.shows(/^Lesson \d+ of/);
  await back(phone);

  await phone.tapOn("#graph");
  await phone.shows(/Line [67] of 12/);
  // Here a quick second tap is a second step.
  const forward = await phone.middleOf(page.locator("#review-forward"));
  await phone.gesture(...Array(12).fill([forward]));
  await page.locator('#review-forward[aria-disabled="true"]').waitFor();
  assert.deepEqual([await phone.find(".drawn").count(), await phone.find(".box:visible").count()], [12, 4]);

  // The last game can still be found once the next has begun.
  await phone.press("‹ Back", "Rematch");
  await phone.shows("game 2");
  await phone.press("Menu", "Finished games", "Review");
  await phone.shows("Turning point");
});

test("when a plain host's game ends the result stays, with why there is no review", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players open,master");
  const phone = await Phone.seated(t, link);
  await playToTheEnd(phone);
  await host.exit;
  await phone.shows("The review needs the host's dots");
  await phone.shows(/wins|You win|draw/);
  assert.equal(await phone.showing(/closed|Waiting for the host/).count(), 0);
});
