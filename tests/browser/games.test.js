// Whole games, and what comes between them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dots, RIGHT, allLines, fullScreenHost } from "./support/dots.js";
import { FlakyLink } from "./support/link.js";
import { Phone } from "./support/phone.js";

const NAME = "<img src=x onerror=alert(1)>&lt;";
const CHAT = "</p><script>alert('नमस्ते')</script> &amp; <b>hi</b>";

/**
 * @param {Phone} phone
 * @param {{ press: (keys: string) => void }} host
 * @param {string[]} turns The lines of each turn, the phone's first.
 */
async function takeTurns(phone, host, ...turns) {
  for (const [turn, lines] of turns.entries()) {
    for (const line of lines.split(" ")) {
      if (turn % 2 === 0) await phone.draw(line);
      else host.press(`:${line}\r`);
      await phone.page.locator(`.drawn[data-line="${line}"]`).waitFor();
    }
  }
}

test("a whole 6×6 game by touch, with a reload, ends in the same record everywhere", async (t) => {
  const { host, link } = await Dots.host(t, "--size 6 --players open,open,normal --code momo");
  const phone = await Phone.open(t, link);
  const { page } = phone;
  await phone.enter(NAME);
  await phone.shows("You are in");
  const guest = new Dots(t, ["join", link, "--name", "Bikash"]);
  guest.lines = allLines(6);
  await phone.shows("Your turn");

  await phone.say(CHAT);
  await guest.row(`${NAME}: ${CHAT}`);
  await phone.shows(`${NAME}: ${CHAT}`);
  assert.equal(await page.locator("#talk p:not(.quiet)").textContent(), `${NAME}: ${CHAT}`);
  assert.equal(await page.locator("#players .name").first().textContent(), NAME);
  assert.equal(await page.locator("main img, main script").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  for (let turn = 0; await phone.play(); turn++) {
    if (turn === 10) await page.reload();
  }
  const saved = await phone.download("Save the record");
  await Promise.all([host.exit, guest.exit]);
  assert.match(saved, /^84\. /m);
  assert.deepEqual([host.record, guest.record].map((path) => readFileSync(path, "utf8")), [saved, saved]);
  assert.equal(await phone.find(".box:visible").count(), 36);
});

test("a double tap on Rematch saves nothing, and the record outlives the rematch", async (t) => {
  const host = await fullScreenHost(t, "--size 1 --name Asha");
  const phone = await Phone.seated(t, host.link);
  const { page } = phone;
  await phone.shows("The game begins when the host starts it");
  host.press("\r");
  await phone.shows("Asha to draw");
  for (const line of ["a1-b1", "b1-b2"]) {
    host.press(`:${line}\r`);
    await phone.hasTurn();
    assert.match(await page.title(), /^Your turn/);
    await phone.play();
  }
  await phone.shows("You win!");
  await page.getByRole("img", { name: "Box a1: Mina" }).waitFor();

  let downloads = 0;
  page.on("download", () => downloads++);
  const save = await phone.middleOf(phone.control("Save the record"));
  const rematch = await phone.middleOf(phone.control("Rematch"));
  await phone.gesture([rematch], [rematch]);
  await phone.shows("You have asked for a rematch");
  // The wish outlives a reload.
  await page.reload();
  await phone.shows("You have asked for a rematch");
  assert.deepEqual(await phone.middleOf(phone.control("Save the record")), save);
  host.press("r");
  await phone.shows("Your turn");
  await phone.shows("Wins after 1");
  assert.equal(await phone.find(".drawn").count(), 0);
  await page.reload();
  assert.match(await phone.download("Menu", "Save the last finished game"), /^4\. /m);
  assert.equal(downloads, 1);
});

test("a game that ended while the phone was away can be saved", async (t) => {
  const host = await fullScreenHost(t, "--size 2x1 --players open,Asha");
  const way = await FlakyLink.to(t, host.link);
  const phone = await Phone.seated(t, way.link);
  await takeTurns(phone, host, "a1-b1", "b1-b2", "a1-a2", "a2-b2 b1-c1", "c1-c2");
  way.isDown = true;
  way.cut();
  const watcher = await Phone.open(t, host.link);
  await watcher.enter("Bikash", "Just watch");
  await watcher.shows("Asha to draw");
  host.press(":b2-c2\r");
  await watcher.shows("Asha wins");
  host.press(`s\r`);
  await watcher.shows("game 2");
  way.isDown = false;
  await phone.shows("A game ended while you were away");
  assert.match(await phone.download("Menu", "Save the last finished game"), /^7\. /m);
});

test("the tally counts a draw, and the host can change the size between games", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players open,Asha");
  const phone = await Phone.seated(t, host.link);
  await takeTurns(phone, host, "a2-b2", "b2-c2", "a1-b1", "b1-c1", "a3-b3", "b3-c3", "b1-b2", "a1-a2 c1-c2 b2-b3", "a2-a3 c2-c3");
  await phone.shows("Wins after 1 game, 1 draw");
  host.press(`s${RIGHT}\r`);
  await phone.shows("The next game is 3×3");
  host.press("\r");
  await phone.page.locator("#sheet:visible").waitFor();
  assert.equal(await phone.find(".line").count(), 24);
  host.press(":a1-b1\r");
  await phone.draw("c4-d4");
});

test("when the timer draws for you, a sentence says so", async (t) => {
  const { link } = await Dots.host(t, "--size 3 --players open,open --timer 5");
  const phone = await Phone.seated(t, link);
  new Dots(t, ["join", link, "--name", "Bikash"]).lines = allLines(3);
  await phone.page.locator("#detail.alert", { hasText: /^Time ran out, so the table drew \w\d-\w\d for you$/ }).waitFor();
  await phone.page.locator("#spoken").getByText("Time ran out").waitFor();
  await phone.play();
  assert.equal(await phone.page.locator("#detail.alert").count(), 0);
});
