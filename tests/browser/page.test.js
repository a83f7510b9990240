import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Dots, Phone, fullScreenHost, allLines, flakyLink, launchBrowser } from "./support.js";

const NAME = "<img src=x onerror=alert(1)>&lt;";
const CHAT = "</p><script>alert('नमस्ते')</script> &amp; <b>hi</b>";

const browser = await launchBrowser();
after(() => browser.close());

test("a whole 6×6 game by touch, with a reload, ends in the same record everywhere", async (t) => {
  const { host, link } = await Dots.host(t, "--size 6 --players open,open,normal --code momo");
  const phone = await Phone.open(t, browser, link);
  const { page } = phone;
  await phone.enter(NAME);
  await phone.shows("You are in");
  const guest = new Dots(t, ["join", link, "--name", "Bikash"]);
  guest.lines = allLines(6);
  await phone.shows("Your turn");

  await page.getByLabel("Chat", { exact: true }).fill(CHAT);
  await page.getByRole("button", { name: "Send" }).tap();
  await guest.row(`${NAME}: ${CHAT}`);
  assert.equal(await page.locator("#talk p:not(.quiet)").textContent(), `${NAME}: ${CHAT}`);
  assert.equal(await page.locator("#players .name").first().textContent(), NAME);
  assert.equal(await page.locator("main img, main script").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  for (let turn = 0; await phone.play(); turn++) {
    if (turn === 10) await page.reload();
  }
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the record" }).tap();
  const saved = readFileSync(await (await download).path(), "utf8");
  await Promise.all([host.exit, guest.exit]);
  assert.match(saved, /^84\. /m);
  assert.deepEqual([host.record, guest.record].map((path) => readFileSync(path, "utf8")), [saved, saved]);
  assert.equal(await page.locator(".box:visible").count(), 36);
  assert.deepEqual(phone.faults, []);
});

test("a touch shows a line, sliding moves it, and sliding off draws nothing", async (t) => {
  const { host, link } = await Dots.host(t, "--size 6 --players open,Asha --timer 600");
  const phone = await Phone.open(t, browser, link);
  await phone.enter("Mina");
  await phone.shows("Your turn");
  await phone.shows(/^(59\d|600) s$/);
  await phone.touch("touchStart", await phone.near("c3-d3"));
  await phone.shows("Lift to draw c3-d3");
  await phone.touch("touchMove", { x: 180, y: 20 });
  await phone.shows("Lift to cancel");
  await phone.touch("touchEnd");
  await phone.touch("touchStart", await phone.near("c3-d3"));
  await phone.touch("touchMove", await phone.near("g6-g7"));
  await phone.touch("touchEnd");
  assert.equal(await host.row(" draws "), "Mina draws g6-g7");
});

test("a keyboard reaches every line, and a screen reader is told what happens", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players open,Asha");
  const laptop = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };
  const phone = await Phone.open(t, browser, link, laptop);
  const { page } = phone;
  await phone.shows("This is Asha's table");
  await page.keyboard.type("Mina\n");
  await phone.shows("Your turn");
  await page.keyboard.press("Tab");
  const reached = new Set();
  for (const key of "UULL RR DRLL DRR DRLL DRR".replaceAll(" ", "")) {
    await page.keyboard.press(`Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[key]}`);
    reached.add(await page.locator(":focus").getAttribute("data-line"));
  }
  assert.deepEqual(reached, new Set(allLines(2)));
  await page.keyboard.press("Enter");
  await host.row("Your turn");
  host.send("b1-b2");
  await page.locator("[aria-live]").getByText("Asha draws b1-b2. Your turn").waitFor();
  await page.getByRole("button", { name: "b2-c2, open, beside boxes with 2 and 0 of 4 sides" }).waitFor();
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "b1-c1, drawn by Mina");
});

test("a locked screen, a silent link and a killed host each give the seat back", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players open,hard");
  const way = await flakyLink(t, link);
  const phone = await Phone.open(t, browser, way.link);
  await phone.enter("Mina");
  await phone.play();

  await phone.input.send("Debugger.enable");
  await phone.input.send("Debugger.pause");
  await host.row("Mina is away");
  await phone.input.send("Debugger.disable");
  await host.row("Mina is back");
  await phone.play();

  // This line is drawn into the silence, and must be sent again.
  await phone.page.locator("#sheet.ready").waitFor();
  way.silence();
  await phone.play();

  await host.kill();
  await phone.shows("Waiting for the host");
  const resumed = new Dots(t, ["resume"], host.home);
  while (await phone.play());
  await resumed.row("Game over");
  assert.deepEqual(phone.faults, []);
});

test("a script or the style cut short on its way is fetched again", async (t) => {
  const { link } = await Dots.host(t, "--size 2");
  for (const file of ["ticket.js", "style.css"]) {
    const { page } = await Phone.open(t, browser, "about:blank");
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    const reloaded = page.waitForResponse(`**/${file}`);
    await page.goto(link);
    await reloaded;
    await page.getByLabel("Your name").waitFor();
  }
});

test("the door notices the table filling, explains a wrong code, and lets a latecomer watch", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players Asha,open --code momo");
  const phone = await Phone.open(t, browser, link.replace("momo", "dal"));
  await phone.enter("Mina");
  await phone.shows("That is the wrong code");
  await phone.page.getByLabel("The table's code").fill("Momo");
  new Dots(t, ["join", link, "--name", "Bikash"]);
  await phone.shows("Every seat is taken");
  await phone.enter("Mina", "Just watch");
  await phone.shows("1 watching");
  host.send("a1-b1");
  await phone.shows("Bikash to draw");
  host.child.kill("SIGTERM");
  await phone.shows("The table is closed");
});

test("from the lobby to a rematch, with a spell of watching in between", async (t) => {
  const host = await fullScreenHost(t, "--size 1 --name Asha");
  const phone = await Phone.open(t, browser, host.link);
  const { page } = phone;
  await phone.enter("Mina");
  await phone.shows("You are in");
  for (const word of ["one", "two", "three", "four", "five", "six"]) {
    host.press(`c${word}\r`);
    await phone.shows(`Asha: ${word}`);
  }
  host.press("\r");
  await phone.shows("Asha to draw");
  await page.locator("#talk").evaluate(async (talk) => {
    while (talk.scrollHeight - talk.scrollTop - talk.clientHeight > 1) await new Promise(requestAnimationFrame);
  });

  await page.getByRole("button", { name: "Leave the table" }).tap();
  await phone.shows("Your seat is kept for you");
  await phone.enter("Mina", "Just watch");
  await phone.shows("You are watching");
  await page.getByRole("button", { name: "Back to my seat" }).tap();
  await page.locator("#players").getByText("you").waitFor();
  for (const line of ["a1-b1", "b1-b2"]) {
    host.press(`:${line}\r`);
    await page.locator("#sheet.ready").waitFor();
    assert.match(await page.title(), /^Your turn/);
    await phone.play();
  }
  await phone.shows("You win!");
  await page.getByRole("img", { name: "Box a1: Mina" }).waitFor();
  await page.getByRole("button", { name: "Rematch" }).click();
  await phone.shows("it is up to the host");
  assert.equal(await page.locator(":focus").getAttribute("id"), "status");
  host.press("r");
  await phone.shows("Your turn");
  await phone.shows("Games won, of 1");
  assert.equal(await page.locator(".drawn").count(), 0);
});

test("the whole page is in view on a phone, upright and sideways, and on a laptop", async (t) => {
  const { link } = await Dots.host(t, `--size 6 --players open,easy,hard,${"W".repeat(32)} --timer 600`);
  const phone = await Phone.open(t, browser, link);
  await phone.enter("Mina");
  await phone.shows("Your turn");
  for (const [width = 0, height = 0] of [[320, 568], [360, 560], [640, 360], [780, 300], [768, 1024], [1280, 720]]) {
    await phone.page.setViewportSize({ width, height });
    const covered = await phone.page.locator(".line").evaluateAll((lines) =>
      lines.filter((line) => {
        const box = line.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) !== line;
      }),
    );
    assert.equal(covered.length, 0, `${width}×${height}`);
    assert.equal(await phone.page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
