// A room's front page: beginning, climbing, finding games again, and Back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, fullScreenHost } from "./support/dots.js";
import { Phone } from "./support/phone.js";
import { outOfSight } from "./support/layout.js";
import { choose, inRoom, openForFriends } from "./support/room.js";
import { back, beginStudy, pressInPractice, settled, solveByHints } from "./support/tour.js";

/**
 * Takes any box, and otherwise draws a safe line if there is one, as the page's labels tell it.
 * @param {Phone} phone
 */
async function playWithCare(phone) {
  while ((await phone.openLines()).length > 0) {
    const labels = await phone.find(".line:not(.drawn)").evaluateAll((lines) => lines.map((line) => line.getAttribute("aria-label") ?? ""));
    const label = labels.find((label) => / 3 /.test(label)) ?? labels.find((label) => !/ 2 /.test(label)) ?? labels[0] ?? "";
    await phone.draw(label.slice(0, 5));
  }
}

/** @param {Phone} phone */
async function resign(phone) {
  await phone.press("Resign");
  await phone.tapOn("#confirm-yes");
  await phone.control("Review").waitFor();
}

test("a newcomer is playing after one tap, and after a game another level or size is one tap away", async (t) => {
  const phone = await Phone.open(t, (await Dots.room(t)).link);
  await phone.find("#sample .box:visible").first().waitFor();
  await phone.press("Play now");
  await phone.draw("a1-b1");
  await resign(phone);
  await phone.press("Harder: Level 6");
  await phone.find("#players").getByText("Level 6").waitFor();
  await resign(phone);
  await phone.press("3×3");
  await phone.shows("3×3 · 9 boxes left");
  await phone.press("‹ Room");
  await phone.shows("Level 6 · 3×3");
  await phone.shows("Level 6 wins");
});

test("the room keeps a lesson and a beaten level, through a kill and cleared storage, and a reload keeps the lesson open", async (t) => {
  const { room, link } = await Dots.room(t);
  const phone = await inRoom(t, link, "Asha");
  await phone.tapOn("#ladder button");
  await choose(phone, "3×3");
  await phone.press("Play");
  await playWithCare(phone);
  // Easy draws at random, and so wins a game now and then.
  while ((await phone.find("#headline").textContent()) !== "You win!") {
    await phone.press("Rematch");
    await phone.control("Resign").waitFor();
    await playWithCare(phone);
  }
  await phone.press("‹ Room");
  await phone.tapOn("#learn-open");
  await beginStudy(phone, 0, 1);
  await room.kill();
  await Dots.room(t, { port: new URL(link).port, home: room.home });
  await phone.page.reload();
  await settled(phone);
  await solveByHints(phone);
  await pressInPractice(phone, "#practice-next");
  await phone.shows("Lesson 3 of");

  await back(phone);
  await back(phone);
  await phone.page.evaluate(() => localStorage.clear());
  await phone.page.reload();
  await phone.shows("You are in, Asha.");
  await phone.page.getByRole("button", { name: "Easy, beaten" }).waitFor();
  assert.equal(await phone.find(".beaten").count(), 1);
  await phone.tapOn("#learn-open");
  await phone.find("li:nth-child(2) .tick").waitFor();
  assert.equal(await phone.find(".tick").count(), 1);
});

test("a game whose table has gone can be found, reviewed and removed, and a row can be dismissed", async (t) => {
  const { room, link } = await Dots.room(t);
  const phone = await inRoom(t, link, "Asha");
  await phone.press("Play now");
  await phone.draw("a1-b1");
  await resign(phone);
  await phone.press("Rematch");
  await phone.hasTurn();
  await phone.press("‹ Room");
  await phone.shows("Your turn");
  await phone.tapOn("#games .remove");
  await phone.tapOn("#confirm-yes");
  await phone.page.reload();
  await phone.shows("You are in, Asha");
  assert.equal(await phone.find("#games li").count(), 0);

  await room.kill();
  await Dots.room(t, { port: new URL(link).port });
  await phone.press("Review");
  await phone.shows("Asha resigned here");
  assert.match(await phone.download("Save"), /^1\. a1-b1/m);
  await back(phone);
  await phone.tapOn("#finished-here .remove");
  await phone.tapOn("#confirm-yes");
  await phone.stopsShowing("Your games");
});

test("Back closes the menu, a question, the chat and the review in turn, and only then leaves the table", async (t) => {
  const { link } = await Dots.room(t);
  const asha = await inRoom(t, link, "Asha");
  const invitation = await openForFriends(asha);
  const phone = await Phone.seated(t, invitation, "Bikash");
  for (const [button = "", opened = ""] of [["Menu", "#menu"], ["Resign", "#confirm"], ["Chat", "#say"]]) {
    await phone.press(button);
    await phone.page.locator(opened).waitFor();
    await back(phone);
    await phone.page.locator(opened).waitFor({ state: "hidden" });
  }
  await resign(phone);
  await phone.press("Review");
  await back(phone);
  await phone.shows("Asha wins");
  assert.equal(phone.page.url(), invitation);
  await back(phone);
  await phone.shows("Play now");
  assert.equal(phone.page.url(), `${link}/`);
  await phone.page.goForward();
  await phone.control("Rematch").waitFor();
});

test("a change of language keeps what was typed, and Your games is then in that language", async (t) => {
  const phone = await Phone.open(t, (await Dots.room(t)).link);
  await phone.press("Pass this phone round", "Play");
  await resign(phone);
  await phone.press("Rematch");
  await phone.shows("Player 2 to draw");
  await phone.press("‹ Room");
  // On one phone it is always the turn of whoever holds it.
  await phone.shows("Your turn");
  await phone.press("Play now");
  await phone.hasTurn();
  await phone.press("‹ Room");
  await phone.page.locator("#room-name").fill("Ash");
  await phone.press("नेपाली");
  await phone.shows("4×4 · खेलाडी 1: 0, सामान्य: 0");
  assert.equal(await phone.page.locator("#room-name").inputValue(), "Ash");
});

test("someone who comes after a round has begun finds the way in above the standings", async (t) => {
  const { room, link } = await Dots.room(t);
  for (const name of ["Asha", "Bikash", "Chandra"]) await inRoom(t, link, name);
  room.send("round");
  await room.row("Round 1");
  const late = await Phone.open(t, link);
  await late.shows("Standings, round 1");
  assert.deepEqual(await outOfSight(late, "#play-now, #learn-open, #room-name"), []);
});

test("at a host's only table, a reload keeps the place in a review, and a game that is being tried again", async (t) => {
  const { link } = await fullScreenHost(t, "--size 3 --players open,normal");
  const phone = await Phone.seated(t, link);
  await phone.play();
  await phone.play();
  await resign(phone);
  await phone.press("Review");
  await phone.find("#review-remarks h2").waitFor();
  await phone.stopsShowing("The coach is thinking");
  while ((await phone.find("#review-back").getAttribute("aria-disabled")) !== "true") await phone.tapOn("#review-back");
  await phone.tapOn("#review-forward");
  await phone.shows("Line 1 of");
  await phone.page.reload();
  await phone.shows("Line 1 of");
  await phone.press("Try again");
  await phone.shows("Trying again from line 1");
  await phone.page.reload();
  await phone.shows("Trying again from line 1");
});
