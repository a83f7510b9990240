// What the page asks of the network, and what it can be reached through.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Dots } from "./support/dots.js";
import { Phone } from "./support/phone.js";
import { stallingRelay } from "./support/relay.js";
import { inRoom, openForFriends } from "./support/room.js";

/** The least time between an idle phone's requests, in milliseconds. */
const QUIET_TIME = 10000;

/**
 * @param {import("node:test").TestContext} t
 * @param {Parameters<typeof stallingRelay>} relaying
 */
async function relayTo(t, ...relaying) {
  const relay = await stallingRelay(...relaying);
  t.after(relay.close);
  return relay;
}

test("files come compressed and only once, and a second table takes two requests by a tap or by its link", async (t) => {
  const relay = await relayTo(t, (await Dots.room(t)).link);
  const phone = await inRoom(t, relay.link, "Asha");
  const files = relay.requests.filter(({ method }) => method === "GET");
  assert.ok(files.length <= 5 && files.every(({ encoding }) => encoding === "gzip"), JSON.stringify(files));
  const untilSeated = async (/** @type {() => Promise<unknown>} */ open) => {
    const before = relay.requests.length;
    await open();
    await phone.hasTurn();
    const made = relay.requests.slice(before).map(({ path, body }) => JSON.parse(body || "{}").type ?? path.slice(0, 3));
    return made.slice(0, made.indexOf("join") + 1).filter((type) => type !== "close");
  };
  assert.deepEqual(await untilSeated(() => phone.press("Play now")), ["open", "join"]);
  const table = phone.page.url();
  await phone.page.goto("about:blank");
  assert.deepEqual(await untilSeated(() => phone.page.goto(table)), ["/t/", "join"]);
});

test("an idle phone has one request at a time, each held for over 10 s, wherever it is", async (t) => {
  const { link } = await Dots.room(t);
  const [atFront, inLobby, atEntrance] = [await relayTo(t, link), await relayTo(t, link), await relayTo(t, link)];
  await inRoom(t, atFront.link, "Asha");
  const invitation = await openForFriends(await inRoom(t, inLobby.link, "Bikash"));
  const outside = await inRoom(t, atEntrance.link, "Chandra");
  await outside.page.goto(atEntrance.link + new URL(invitation).pathname);
  await outside.shows("Bikash has invited you");
  const quietGaps = async (/** @type {typeof atFront} */ { requests, news }) => {
    // Whatever was still being loaded is over once a request has been held to its end.
    while (!requests.some(({ heldFor }) => heldFor > QUIET_TIME)) await once(news, "answered");
    const first = requests.findIndex(({ heldFor }) => heldFor > QUIET_TIME);
    while (!requests[first + 1]?.heldFor) await once(news, "answered");
    return requests.slice(first, first + 2).map(({ heldFor }) => heldFor > QUIET_TIME);
  };
  assert.deepEqual(await Promise.all([atFront, inLobby, atEntrance].map(quietGaps)), Array(3).fill([true, true]));
});

test("a game and a lesson are played behind a proxy that asks for a password", async (t) => {
  const httpCredentials = { username: "class", password: "momo" };
  const relay = await relayTo(t, (await Dots.room(t)).link, httpCredentials);
  assert.equal((await fetch(relay.link)).status, 401);
  const phone = await Phone.open(t, relay.link, { httpCredentials });
  await phone.press("Play now");
  await phone.draw("a1-b1");
  await phone.play();
  await phone.press("‹ Room", "Learn", "2. Third sides");
  await phone.shows("Find the only one");
});
