// Getting a seat, and getting it back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOWN, Dots, fullScreenHost } from "./support/dots.js";
import { FlakyLink } from "./support/link.js";
import { Phone } from "./support/phone.js";
import { inRoom } from "./support/room.js";

test("the entrance explains a refusal for as long as it is true", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players Asha,open --code momo");
  const phone = await Phone.open(t, `${host.link}/#dal`);
  await phone.enter("Mina");
  await phone.shows("That is the wrong code");
  await phone.page.evaluate(() => (location.hash = "Momo"));
  await phone.stopsShowing("That is the wrong code");

  // Bikash takes the seat after Mina's browser last looked, and before she asks for it.
  await phone.page.route("**/link", (route) => route.abort());
  await phone.press("Take a seat");
  await new Dots(t, ["join", `${host.link}/#momo`, "--name", "Bikash"]).row("Bikash");
  await phone.page.unroute("**/link");
  await phone.shows("The table is full");
  await phone.shows("Every seat is taken");
  host.press(`@${DOWN}xy`);
  await phone.shows("1 seat is open");
  assert.equal(await phone.showing("The table is full").count(), 0);
});

test("a latecomer watches, and is told when the table closes", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players Asha,open");
  const phone = await Phone.open(t, link);
  await phone.enter("Mina", "Just watch");
  await phone.shows("The game begins when every seat is taken");
  new Dots(t, ["join", link, "--name", "Bikash"]);
  await phone.shows("1 watching");
  await phone.shows("Asha to draw");
  host.send("a1-b1");
  await phone.shows("Bikash to draw");
  host.child.kill("SIGTERM");
  await phone.shows("The table is closed");
});

test("a seat is kept for whoever leaves a game, and said to be only until it is given away", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players Asha,open");
  const phone = await Phone.seated(t, host.link);
  await phone.press("Menu", "Leave the table");
  await phone.shows("Your seat is kept for you");
  await phone.enter("Mina", "Just watch");
  await phone.shows("You are watching");
  await phone.press("Back to my seat");
  await phone.page.locator("#players").getByText("you").waitFor();
  await phone.press("Menu", "Leave the table");
  await phone.shows("Your seat is kept for you");
  await phone.page.waitForRequest((request) => request.postDataJSON()?.type === "look"); // By the next greeting the host has heard.
  host.press("@xy");
  await phone.shows("1 seat is open");
  assert.equal(await phone.showing("Your seat is kept").count(), 0);
});

test("a seat is regained after a visit to another table on the same port", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players open,Asha");
  const phone = await Phone.seated(t, link);
  await phone.draw("a1-b1");
  await host.kill();
  const other = await Dots.host(t, "--size 2 --players open,Bikash", new URL(link).port);
  await phone.shows("The host has opened a new table");
  await phone.enter("Mina");
  await phone.draw("a1-a2");
  await other.host.kill();
  const resumed = new Dots(t, ["resume"], host.home);
  await resumed.row("Mina is back");
  await phone.shows("Asha to draw");
});

test("a ticket that an older dots stored regains its seat", async (t) => {
  const { link } = await Dots.host(t, "--size 2 --players open,Asha");
  const phone = await Phone.seated(t, link);
  await phone.page.evaluate(() => {
    const [{ table, token, game }] = JSON.parse(localStorage.getItem("dots-tickets-2") ?? "");
    const ticket = { name: "Mina", code: null, watch: false, table, token, holdsSeat: true, game, isInUse: true };
    localStorage.clear();
    localStorage.setItem("dots-ticket-1", JSON.stringify(ticket));
  });
  await phone.page.reload();
  await phone.draw("a1-b1");
});

test("leaving the lobby frees the seat, or offers it back if the host never heard", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players Asha,open,open");
  const way = await FlakyLink.to(t, host.link);
  const phone = await Phone.seated(t, way.link);
  way.isDown = true;
  way.silence();
  await phone.press("Menu", "Leave the table");
  await phone.page.waitForEvent("requestfailed", (request) => request.postDataJSON()?.type === "close");
  way.isDown = false;
  await phone.shows("Your seat is kept for you");
  await phone.press("Back to my seat");
  await phone.shows("You are in");
  await phone.press("Menu", "Leave the table");
  await phone.shows("2 seats are open");
});

test("an older tab that wakes leaves the seat to the newer one, and can ask for it back", async (t) => {
  const { link } = await Dots.host(t, "--size 2 --players open,Asha");
  const way = await FlakyLink.to(t, link);
  const older = await Phone.seated(t, way.link);
  await older.input.send("Debugger.enable");
  await older.input.send("Debugger.pause");
  way.cut();
  const newer = await Phone.openTab(older.page.context(), way.link);
  await newer.hasTurn();
  await older.input.send("Debugger.disable");
  await older.shows("This table is open in another tab");
  await newer.draw("a1-b1");
  await older.page.bringToFront();
  await older.press("Back to my seat");
  await older.shows("Asha to draw");
  await newer.shows("This table is open in another tab");
  await newer.shows("Back to my seat");
});

test("a seat is kept by a cookie when storage is cleared or blocked, and with neither the cause is named", async (t) => {
  const { link } = await Dots.host(t, "--size 3 --players open,open");
  const cleared = await Phone.seated(t, link, "Zed");
  const blocked = await Phone.open(t, "about:blank");
  const blockStorage = `for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get() { throw new Error("blocked"); } });`;
  await blocked.page.addInitScript(blockStorage);
  await blocked.page.goto(link);
  await blocked.enter("Mina");
  await cleared.hasTurn();
  await cleared.page.evaluate(() => localStorage.clear());
  for (const { page } of [cleared, blocked]) await page.reload();
  await cleared.draw("a1-b1");
  await blocked.draw("a1-a2");
  assert.equal(await blocked.page.evaluate(() => document.cookie), "");

  await blocked.page.context().clearCookies();
  await blocked.page.addInitScript(`Object.defineProperty(navigator, "cookieEnabled", { value: false })`);
  await blocked.page.reload();
  await blocked.shows("This browser blocks cookies and storage");
});

test("someone who only watches their own game against the computer can go back to their seat", async (t) => {
  const older = await inRoom(t, (await Dots.room(t)).link, "Asha");
  await older.press("Play now");
  await older.hasTurn();
  const newer = await Phone.openTab(older.page.context(), older.page.url());
  await newer.hasTurn();
  await older.page.bringToFront();
  await older.press("Just watch");
  await older.shows("You are watching");
  await older.press("‹ Room", "4×4 · Asha: 0, Normal: 0", "Back to my seat");
  await older.draw("a1-b1");
});
