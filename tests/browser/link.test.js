// Links that are slow, silent or cut.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dots, allLines, fullScreenHost } from "./support/dots.js";
import { FlakyLink } from "./support/link.js";
import { Phone } from "./support/phone.js";
import { stallingRelay } from "./support/relay.js";

test("a locked screen, a silent link and a killed host each give the seat back", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players open,hard");
  const way = await FlakyLink.to(t, link);
  const phone = await Phone.open(t, way.link);
  await phone.enter("Mina");
  await phone.play();

  await phone.input.send("Debugger.enable");
  await phone.input.send("Debugger.pause");
  await host.row("Mina is away");
  await phone.input.send("Debugger.disable");
  await host.row("Mina is back");
  await phone.play();

  // This line is drawn into the silence, and must be sent again.
  await phone.hasTurn();
  way.silence();
  await phone.play();

  await host.kill();
  await phone.shows("Waiting for the host");
  const resumed = new Dots(t, ["resume"], host.home);
  while (await phone.play());
  await resumed.row("Game over");
});

test("a guest gets back after a cut, on a link whose round trip is 1.2 s", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players open,Asha");
  const way = await FlakyLink.to(t, link);
  const phone = await Phone.seated(t, way.link);
  way.isDown = true;
  way.cut();
  await phone.shows("Waiting for the host");
  await host.row("Mina is away");
  way.roundTrip = 1200;
  way.isDown = false;
  await host.row("Mina is back");
  await phone.draw("a1-b1");
});

test("a whole game passes a relay that buffers every response", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players open,Asha");
  host.lines = allLines(3);
  const relay = await stallingRelay(link);
  t.after(relay.close);
  const phone = await Phone.seated(t, relay.link);
  await phone.play();
  await phone.page.reload();
  while (await phone.play());
  const saved = await phone.download("Save the record");
  await host.exit;
  assert.equal(readFileSync(host.record, "utf8"), saved);
});

test("a page that is left says so, since a relay need not pass on its broken poll", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players open,Asha");
  const relay = await stallingRelay(link);
  t.after(relay.close);
  const phone = await Phone.seated(t, relay.link);
  await phone.page.close({ runBeforeUnload: true });
  await host.row("Mina is away");
  assert.ok(relay.requests.some(({ body }) => body.includes('"close"')));
});

test("chat is delivered once or marked unsent, and recent chat outlives a reload or an absence", async (t) => {
  const host = await fullScreenHost(t, "--size 2 --players Asha,open");
  const way = await FlakyLink.to(t, host.link);
  const phone = await Phone.seated(t, way.link);
  const chat = phone.page.locator("#talk p:not(.quiet)");
  await phone.say("before");
  await phone.shows("Mina: before");
  way.isDown = true;
  way.silence();
  await phone.say("into the   silence");
  await phone.shows("Not sent yet: into the silence");
  host.press("mwhile away\r");
  await phone.shows("Waiting for the host");
  way.isDown = false;
  const all = ["Mina: before", "Asha: while away", "Mina: into the silence"];
  await phone.shows("Mina: into the silence");
  assert.deepEqual(await chat.allTextContents(), all);

  way.silence();
  await phone.say("just before a reload");
  await phone.shows("Not sent yet");
  way.closeSilenced();
  await phone.page.reload();
  await phone.shows("Mina: just before a reload");
  assert.deepEqual(await chat.allTextContents(), [...all, "Mina: just before a reload"]);
});

test("a script or the style cut short on its way is fetched again", async (t) => {
  const { link } = await Dots.host(t, "--size 2");
  for (const file of ["en-*.js", "style-*.css"]) {
    const { page } = await Phone.open(t, "about:blank");
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    const reloaded = page.waitForResponse(`**/${file}`);
    await page.goto(link);
    await reloaded;
    await page.locator("#name").waitFor();
  }
  // Only the check of the browser is then lost.
  const { page } = await Phone.open(t, "about:blank");
  await page.route("**/start-*.js", (route) => route.abort());
  await page.goto(link);
  await page.locator("#name").waitFor();
});
