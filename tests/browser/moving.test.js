// Carrying a seat to another browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, allLines } from "./support/dots.js";
import { FlakyLink } from "./support/link.js";
import { Phone } from "./support/phone.js";

/** @param {Phone} phone */
async function seatLink(phone) {
  await phone.press("Menu", "Move to another device");
  return phone.page.getByLabel("The link to your seat").inputValue();
}

test("a seat moves by its link, which stays in no address bar, and can be taken back", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players open,Asha --code momo");
  host.lines = allLines(3);
  const old = await Phone.seated(t, link);
  const secret = await seatLink(old);
  assert.equal(old.page.url(), link);
  await old.page.waitForFunction(() => Number(document.querySelector("#move-qr")?.getAttribute("width")) > 21);
  assert.ok(await old.page.locator("#move").evaluate((dialog) => dialog.scrollHeight <= dialog.clientHeight));

  const moved = await Phone.open(t, secret);
  await moved.play();
  assert.equal(moved.page.url(), `${new URL(link).origin}/`);
  await old.shows("Your seat has moved to another browser or device");
  await moved.page.reload();
  await moved.play();

  await old.press("Back to my seat");
  await old.play();
  await moved.shows("Your seat has moved");
  await moved.shows("Back to my seat");
  assert.equal(await moved.page.locator("#name").inputValue(), "Mina");
});

test("a browser that slept through the move does not take the seat back by itself, even from a restarted host", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players open,Asha");
  const way = await FlakyLink.to(t, link);
  const old = await Phone.seated(t, way.link);
  const { hash } = new URL(await seatLink(old));
  way.isDown = true;
  way.cut();
  // This tab is already open, so the link does not reload it.
  const moved = await Phone.open(t, link);
  await moved.shows("Every seat is taken");
  await moved.page.goto(`${link}/${hash}`);
  await moved.hasTurn();
  assert.equal(moved.page.url(), `${link}/`);
  await host.kill();
  await new Dots(t, ["resume"], host.home).row("Mina is back");
  way.isDown = false;
  await old.shows("Your seat has moved");
  await moved.draw("a1-b1");
});

test("a seat's link costs no browser its own seat, and one that is damaged is ignored", async (t) => {
  const { link } = await Dots.host(t, "--size 2 --players open,open");
  const [mina, bikash] = [await Phone.seated(t, link), await Phone.seated(t, link, "Bikash")];
  const secret = await seatLink(mina);
  await bikash.page.goto(secret);
  await bikash.shows("This browser already has a seat");
  await mina.press("Close");
  await mina.draw("a1-b1");
  await bikash.draw("a1-a2");

  const stranger = await Phone.open(t, secret.replace(/\d+(?=\.\d+$)/, "9".repeat(39)));
  await stranger.shows("Every seat is taken");
  assert.equal(stranger.page.url(), `${link}/`);
});
