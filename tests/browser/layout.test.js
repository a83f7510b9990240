// What is in view, on screens of each size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOWN, Dots, fullScreenHost } from "./support/dots.js";
import { outOfSight } from "./support/layout.js";
import { Phone } from "./support/phone.js";

const SCREENS = [[320, 568], [360, 560], [375, 553], [640, 360], [640, 280], [780, 300], [768, 1024], [1280, 720]];

test("7×7 with four players and a timer fits every screen, with no scrolling", async (t) => {
  const { link } = await Dots.host(t, `--size 7 --players open,easy,hard,${"W".repeat(32)} --timer 600`);
  const phone = await Phone.seated(t, link);
  await phone.hasTurn();
  await phone.shows(/^(59\d|600) s$/);
  for (const [width = 0, height = 0] of SCREENS) {
    await phone.page.setViewportSize({ width, height });
    assert.deepEqual(await outOfSight(phone, "button, #countdown, #headline, .score, #say"), [], `${width}×${height}`);
    const scrolled = await phone.page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    assert.deepEqual(scrolled, [width, height]);
    const at = await phone.board();
    assert.ok(at("b1").x - at("a1").x >= (width === 360 ? 38 : height < 300 ? 32 : 34), `${width}×${height}`);
  }
});

test("a long name is cut and its sentence is not, and marks have room for a syllable", async (t) => {
  const name = "W".repeat(32);
  const { host, link } = await Dots.host(t, `--size 1 --players ${name},सीता,सुरेश,open --timer 600`);
  const phone = await Phone.seated(t, link, "सानु", { viewport: { width: 320, height: 568 } });
  await phone.shows(`${name} to draw`);
  assert.deepEqual(await outOfSight(phone, "#headline, #players .chip"), []);
  // The words are fitted just before a frame is drawn.
  await phone.page.evaluate(() => new Promise(requestAnimationFrame));
  const [words, status] = await Promise.all(["#status-words", "#status"].map((id) => phone.page.locator(id).boundingBox()));
  assert.ok(Number(words?.height) <= Number(status?.height));
  assert.deepEqual(await phone.page.locator("#players .chip").allTextContents(), ["W", "सी", "सु", "सा"]);
  for (const line of ["a1-b1", "a1-a2", "a2-b2"]) host.send(line);
  await phone.draw("b1-b2");
  assert.equal(await phone.page.locator(".box").textContent(), "सा");
  assert.deepEqual(await outOfSight(phone, ".box"), []);
});

test("two long names that begin alike are cut where they are alike", async (t) => {
  const { link } = await Dots.host(t, "--size 2 --players open,open");
  const phone = await Phone.seated(t, link, "Aishwarya Kumari Shrestha Rai");
  await Phone.seated(t, link, "Aishwarya Kumari Shrestha Gurung");
  await phone.hasTurn();
  assert.deepEqual(await phone.find("#players .name > :last-child").allTextContents(), ["Rai", "Gurung"]);
  assert.deepEqual(await outOfSight(phone, "#players .name > :last-child"), []);
});

test("at 375×553, chat and an open seat arrive in sight", async (t) => {
  const host = await fullScreenHost(t, "--size 7 --players Asha,open,easy,hard --timer 600");
  const guest = new Dots(t, ["join", host.link, "--name", "Bikash"]);
  await guest.row("Asha");
  const phone = await Phone.open(t, host.link, { viewport: { width: 375, height: 553 } });
  await phone.shows("Every seat is taken");
  await phone.enter("Mina", "Just watch");
  await phone.shows("Asha to draw");
  for (const word of ["one", "two", "three", "four"]) {
    host.press(`m${word}\r`);
    await phone.shows(`Asha: ${word}`);
  }
  assert.deepEqual(await outOfSight(phone, "#talk p:last-child"), []);
  await phone.page.locator("#chat-toggle.unread").waitFor();
  host.press(`@${DOWN}xy`);
  await phone.shows("Take the open seat");
  assert.deepEqual(await outOfSight(phone, "#take"), []);
  await phone.press("Take the open seat");
  await phone.page.locator("#players").getByText("you").waitFor();
});
