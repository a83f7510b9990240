// A class's tournament, as its phones see it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Dots } from "./support/dots.js";
import { Phone } from "./support/phone.js";
import { inRoom, openForFriends, playToTheEnd } from "./support/room.js";

/** The minute before a win can be claimed, and some. */
const CLAIM_PATIENCE = 90000;

/**
 * Each row as its name, points and results.
 * @param {Phone} phone
 */
async function standingsOn(phone) {
  const rows = await phone.page.locator("#standings-rows tr").all();
  return Promise.all(rows.map(async (row) => (await row.locator("th, td").allTextContents()).slice(1, 4).join(" | ")));
}

/**
 * Waits for the game that a round opens, and gives its players' names.
 * @param {Phone} phone
 */
async function seated(phone) {
  await phone.page.locator(".seated:not(.over)").waitFor();
  return phone.page.locator("#players .name").allTextContents();
}

test("five phones, two of them namesakes and one that walks out, play three rounds and see the true standings", async (t) => {
  const { room, link } = await Dots.room(t);
  /** @type {Map<string, Phone>} */
  const phones = new Map();
  for (const name of ["Asha", "Asha 2", "Bikash", "Chandra", "Dev"]) phones.set(name, await inRoom(t, link, name.replace(" 2", "")));
  await phones.get("Asha 2")?.shows("so you are Asha 2");
  const tally = new Map([...phones.keys()].map((name) => [name, { won: 0, drawn: 0, lost: 0, byes: 0 }]));
  /** @type {(name: string, column: "won" | "drawn" | "lost" | "byes") => unknown} */
  const count = (name, column) => (tally.get(name) ?? assert.fail(name))[column]++;
  const met = new Set();

  for (const round of [1, 2, 3]) {
    room.send("round 2 10+5");
    await room.row(`Round ${round}`);
    const bye = round < 3 ? (await room.row(`Game ${3 * round}: `)).replace(/.*: (.*) has a bye/, "$1") : null;
    if (bye) count(bye, "byes");
    if (bye) await phones.get(bye)?.shows(`You have a bye in round ${round}`);
    const playing = [...phones].filter(([name]) => name !== bye);
    const tables = await Promise.all(playing.map(([, phone]) => seated(phone)));
    for (const pair of new Set(tables.map((names) => [...names].sort().join()))) {
      assert.ok(!met.has(pair), `${pair} meet twice`);
      met.add(pair);
    }
    const leaver = round === 2 ? playing[0]?.[0] : undefined;
    if (leaver) {
      await phones.get(leaver)?.page.close();
      phones.delete(leaver);
      count(leaver, "lost");
    }
    await Promise.all(playing.map(async ([name, phone], index) => {
      if (name === leaver) return;
      if (leaver && tables[index]?.includes(leaver)) {
        await phone.shows(/In \d+ s you can claim the win/);
        // The page counts the wait down by itself.
        let requests = 0;
        phone.page.on("request", () => requests++);
        await phone.showing(/In [23]\d s you can claim the win/).waitFor({ timeout: CLAIM_PATIENCE });
        assert.ok(requests < 8, `${requests} requests`);
        await phone.control("Claim the win").waitFor({ timeout: CLAIM_PATIENCE });
        await phone.press("Claim the win");
        await phone.shows("as the other player was away");
      } else {
        await playToTheEnd(phone);
      }
      const headline = await phone.page.locator("#headline").textContent();
      count(name, headline === "You win!" ? "won" : headline === "It's a draw" ? "drawn" : "lost");
      await phone.shows("Your place: ");
      await phone.press("‹ Room");
      await phone.shows(`Round ${round}: `);
    }));
  }

  const rows = [...tally].map(([name, { won, drawn, lost, byes }]) => `${name} | ${2 * (won + byes) + drawn} | ${won}-${drawn}-${lost}`);
  room.send("end");
  const stored = JSON.parse(execFileSync(room.child.spawnfile, ["standings", "--json"], { env: { DOTS_HOME: room.home }, encoding: "utf8" }));
  const inOrder = stored.standings.map((/** @type {{ name: string }} */ { name }) => rows.find((row) => row.startsWith(`${name} |`)));
  for (const [name, phone] of phones) {
    await phone.shows("Final standings");
    assert.deepEqual(await standingsOn(phone), inOrder);
    assert.equal(await phone.page.locator("[aria-current] th").textContent(), name);
  }
  assert.equal(inOrder.length, 5);
});

test("someone who came by a friend's link is paired, one who sits out is not, and the keeper's word reaches them", async (t) => {
  const { room, link } = await Dots.room(t);
  const [asha, resting] = [await inRoom(t, link, "Asha"), await inRoom(t, link, "Resting")];
  await resting.page.getByLabel("Sit out").check();
  await resting.shows("You are sitting out");
  const friend = await Phone.seated(t, await openForFriends(asha), "Rude Name");
  await resting.shows("Others here: 2");
  room.send("round 3 1+2");
  await Promise.all([asha, friend].map(({ page }) => page.locator(".clock.running").waitFor()));
  await resting.shows("Games to watch");

  room.send("rename Rude Name to Ravi");
  await asha.page.locator("#players").getByText("Ravi").waitFor();
  room.send("remove Ravi");
  await asha.shows("Asha wins, by the keeper's decision");
  await friend.press("‹ Room");
  await friend.shows("has taken you out");
  await resting.stopsShowing("Games to watch");
  assert.deepEqual(await standingsOn(resting), ["Asha | 2 | 1-0-0"]);
  await asha.shows("Your place: 1 of 1");
  room.send("end");
  await asha.page.locator("#podium .place1").getByText("Asha").waitFor();
});

test("a phone chooses a clock against the computer, which has none", async (t) => {
  const phone = await inRoom(t, (await Dots.room(t)).link, "Asha");
  await phone.press("Choose the level, size and clock");
  await phone.page.getByLabel("Timer or clock").selectOption("3+2");
  await phone.press("Play");
  await phone.page.locator(".clock.running").getByText(/^2:5\d$/).waitFor();
  assert.equal(await phone.page.locator(".clock").count(), 1);
});

test("a table's page sends a code that the room has refused only once", async (t) => {
  const { room, link } = await Dots.room(t, { flags: ["--code", "momo"] });
  const phone = await inRoom(t, link, "Asha");
  await phone.press("Play now");
  await phone.hasTurn();
  await room.kill();
  await Dots.room(t, { flags: ["--code", "dal"], port: new URL(link).port, home: room.home });
  const answer = await phone.page.waitForResponse(async (each) => (await each.text().catch(() => "")).includes("CodeNeeded"));
  assert.equal(answer.request().postDataJSON().visit.code, null);
});
