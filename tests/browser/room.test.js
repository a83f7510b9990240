// A room, as phones meet it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { roomBehindCaddy } from "./support/caddy.js";
import { Dots, allLines, fullScreenHost } from "./support/dots.js";
import { Phone } from "./support/phone.js";
import { choose, inRoom, openForFriends, playToTheEnd } from "./support/room.js";

/** @param {Phone} phone */
const playersAt = (phone) => phone.page.locator("#players .name").allTextContents();

test("two phones meet by a link and finish a game through Caddy, and nobody else sees it", async (t) => {
  const { link, direct } = await roomBehindCaddy(t);
  const trusting = { ignoreHTTPSErrors: true };
  const asha = await inRoom(t, link, "Asha", trusting);
  const invitation = await openForFriends(asha);
  assert.match(invitation, new RegExp(`^${link}/t/[0-9a-f]{20}$`));
  await asha.page.waitForFunction(() => Number(document.querySelector("#invite-qr")?.getAttribute("width")) > 20);
  const bikash = await Phone.seated(t, invitation, "Bikash", trusting);
  await bikash.say("a secret");
  await asha.shows("Bikash: a secret");

  const stranger = await inRoom(t, link, "Chandra", trusting);
  assert.doesNotMatch(await stranger.page.content(), /Asha|Bikash|\/t\/[0-9a-f]/);
  const answer = await stranger.page.goto(invitation.replace(/.$/, (digit) => (digit === "0" ? "1" : "0")));
  await stranger.shows("There is no table at this link");
  assert.equal(answer?.status(), 404);
  assert.equal(await stranger.page.locator("#entry:visible, #players li, #talk p").count(), 0);
  const lister = new Dots(t, ["join", direct]);
  await lister.exit;
  assert.doesNotMatch(lister.rows.join("\n"), /Asha|Bikash|\/t\/[0-9a-f]/);
  assert.match(lister.rows.join("\n"), /Tables to watch: 0\. Private tables, which need their links: 1\./);

  await Promise.all([asha, bikash].map(playToTheEnd));
  const record = await asha.download("Save the record");
  assert.match(record, /^24\. /m);
  assert.equal(await bikash.download("Save the record"), record);
});

test("one phone is passed round three, with undo and no chat", async (t) => {
  const phone = await Phone.open(t, (await Dots.room(t)).link);
  await phone.press("Pass this phone round");
  await choose(phone, "3");
  await phone.page.getByPlaceholder("Player 2").fill("<b>Mina");
  await phone.press("Play");
  await phone.draw("a1-b1", "b1-c1");
  assert.deepEqual(await playersAt(phone), ["Player 1", "<b>Mina", "Player 3"]);
  await phone.press("Undo");
  await phone.find('[data-line="b1-c1"]:not(.drawn)').waitFor();
  assert.equal(await phone.page.locator("#players .current .name").textContent(), "<b>Mina");
  assert.equal(await phone.control("Chat").count(), 0);
});

test("two who wait are paired, and one who has cancelled is not", async (t) => {
  const { link } = await Dots.room(t);
  const [asha, bikash, chandra] = [await inRoom(t, link, "Asha"), await inRoom(t, link, "Bikash"), await inRoom(t, link, "Chandra")];
  await chandra.press("Play whoever is waiting");
  await asha.shows("Someone is waiting now");
  await chandra.press("Cancel");
  await asha.stopsShowing("Someone is waiting now");
  await asha.press("Play with friends");
  await asha.page.goBack();
  await asha.press("Play whoever is waiting");
  await asha.page.reload();
  await bikash.press("Play whoever is waiting");
  await Promise.all([asha, bikash].map(({ page }) => page.locator(".seated:not(.lobby)").waitFor()));
  assert.deepEqual((await playersAt(asha)).sort(), ["Asha", "Bikash"]);
  assert.equal(chandra.page.url(), `${link}/`);
});

test("a round takes phones from the room's page and from a game against the computer", async (t) => {
  const keeper = await fullScreenHost(t, "", "serve");
  const [asha, bikash] = [await inRoom(t, keeper.link, "Asha"), await inRoom(t, keeper.link, "Bikash")];
  await bikash.press("Play now");
  await bikash.draw("a1-b1");
  keeper.press("p\r");
  await asha.shows("Bikash");
  await bikash.shows("Asha");
  keeper.press("m");
  await bikash.shows("Chat is off");
  assert.equal(await bikash.control("Chat").count(), 0);
  await bikash.press("‹ Room");
  await bikash.shows("Normal: 0");
  assert.equal(await bikash.page.locator("#games .row").count(), 2);
});

test("after kill -9 a phone is back at its table by itself, and finds its other games", async (t) => {
  const { room, link } = await Dots.room(t);
  const phone = await inRoom(t, link, "Asha");
  await phone.press("Play now");
  await phone.draw("a1-b1");
  await phone.hasTurn();
  await phone.press("‹ Room");
  const friend = await Phone.seated(t, await openForFriends(phone), "Bikash");
  await phone.draw("b2-c2");

  await room.kill();
  await friend.shows("Waiting for the host");
  await Dots.room(t, { port: new URL(link).port, home: room.home });
  await friend.draw("a3-b3");
  await phone.draw("c1-d1");
  await phone.press("‹ Room");
  await phone.shows("Bikash");
  assert.deepEqual(await phone.page.locator("#games :is(.title, .alert)").allTextContents(), [
    "4×4 · Asha: 0, Normal: 0",
    "Your turn",
    "3×3 · Asha: 0, Bikash: 0",
  ]);
  await phone.press("4×4 · Asha: 0, Normal: 0");
  await phone.hasTurn();
  assert.equal(await phone.find(".drawn").count(), 2);
});

test("the phone that opens a table is in charge of it, and the role passes on", async (t) => {
  const asha = await inRoom(t, (await Dots.room(t)).link, "Asha");
  const invitation = await openForFriends(asha, "3");
  const unwanted = new Dots(t, ["join", invitation, "--name", "Zed"]);
  await asha.shows("Zed");
  await asha.press("Menu", "Remove Zed", "Remove Zed");
  await unwanted.exit;
  const bikash = await Phone.seated(t, invitation, "Bikash");
  assert.equal(await bikash.page.locator("#menu-offers button").count(), 0);
  await asha.press("Menu", "Leave the table");
  await bikash.shows("You are now in charge");
  await bikash.press("Menu", "Change to 5×5");
  await bikash.shows("5×5");

  for (const name of ["Chandra", "Dev"]) new Dots(t, ["join", invitation, "--name", name]).lines = allLines(5);
  await bikash.play();
  await bikash.press("Menu", "Pause");
  await bikash.press("Go on");
  assert.ok(await bikash.play());
});

test("a private room asks for its code once, and says what is wrong with a code or a name", async (t) => {
  const { link } = await Dots.room(t, { flags: ["--code", "momo"] });
  await inRoom(t, link, "Asha");
  const phone = await Phone.open(t, link.replace(/#.*/, ""));
  for (const [code, answer] of [["chiya", "That is not the room's code"], ["momo", "Play now"]]) {
    await phone.page.getByLabel("The room's code").fill(code ?? "");
    await phone.press("OK");
    await phone.shows(answer ?? "");
  }
  await phone.page.reload();
  await phone.press("Play with friends");
  await phone.shows("Type your name first");
  await phone.enter("\u200e", "OK");
  await phone.shows("cannot use that name");
  // The field counts letters as the room does.
  await phone.enter("सी".repeat(40), "OK");
  await phone.shows(`You are in, ${"सी".repeat(32)}.`);
});

test("a late friend is given a seat, one who was removed stays out, and the opener is asked for a rematch too", async (t) => {
  const asha = await inRoom(t, (await Dots.room(t)).link, "Asha");
  const invitation = await openForFriends(asha);
  const zed = await Phone.seated(t, invitation, "Zed");
  await asha.press("Menu", "Remove Zed", "Remove Zed");
  await zed.shows("you can watch, but not sit again");
  await zed.page.reload();
  await zed.shows("you can watch, but not sit again");
  assert.equal(await zed.control("Take a seat").count(), 0);
  const bikash = await Phone.seated(t, invitation, "Bikash");
  await bikash.press("Resign");
  await bikash.tapOn("#confirm-yes");

  await bikash.press("Review");
  await asha.press("Rematch");
  await bikash.tapOn("#notice");
  await bikash.shows("Asha would like a rematch");
  await asha.press("Menu", "Add a seat");
  await Phone.seated(t, invitation, "Chandra");
  await asha.page.locator(".seated:not(.lobby)").waitFor();
  assert.deepEqual((await playersAt(asha)).sort(), ["Asha", "Bikash", "Chandra"]);
});
