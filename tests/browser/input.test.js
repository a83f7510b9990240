// Each way of choosing a line, and each slip that must not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, allLines } from "./support/dots.js";
import { LAPTOP, Phone, moved, path, towards } from "./support/phone.js";

/**
 * Mina has the first turn, against a host who answers along the bottom and left edges.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function firstTurn(t, options) {
  const { host, link } = await Dots.host(t, "--size 6 --players open,Asha");
  host.lines = allLines(6);
  const phone = await Phone.seated(t, link, "Mina", options);
  await phone.hasTurn();
  return { phone, at: await phone.board() };
}

test("a drag from a dot to just past its neighbour draws the line between them", async (t) => {
  const { phone, at } = await firstTurn(t);
  for (const [from = "", to = ""] of [["c4", "d4"], ["f6", "e6"], ["g2", "g3"], ["b7", "b6"]]) {
    const sent = await phone.gesture(path(at(from), towards(at(from), at(to), 1.35)));
    assert.deepEqual(sent, [[from, to].sort().join("-")]);
    await phone.hasTurn();
  }
  for (const end of [at("e5"), at("f4"), at("d4-e4")]) assert.deepEqual(await phone.gesture(path(at("d4"), end)), []);
});

test("a mouse shows a line, and draws by a drag, a click or two dots", async (t) => {
  const { phone, at } = await firstTurn(t, LAPTOP);
  const { mouse } = phone.page;
  await mouse.move(at("e5-e6").x, at("e5-e6").y);
  await phone.page.locator('[data-aimed][data-line="e5-e6"]').waitFor();
  for (const strokes of [[path(at("c4"), towards(at("c4"), at("d4"), 1.2))], [[at("e5-e6")]], [[at("g7")], [at("f7")]]]) {
    for (const points of strokes) {
      for (const [index, { x, y }] of points.entries()) {
        await mouse.move(x, y);
        if (index === 0) await mouse.down();
      }
      await mouse.up();
    }
    await phone.hasTurn();
  }
  assert.deepEqual(await phone.sentLines(), ["c4-d4", "e5-e6", "f7-g7"]);
});

test("a tap on a dot draws nothing until its neighbour is tapped", async (t) => {
  const { phone, at } = await firstTurn(t);
  assert.deepEqual(await phone.tap(moved(at("c4"), 7, 3)), []);
  await phone.shows("Now a dot beside it");
  assert.deepEqual(await phone.tap(at("c4")), []);
  await phone.stopsShowing("Now a dot beside it");
  for (const dot of ["d4", "e5"]) assert.deepEqual(await phone.tap(at(dot)), []);
  assert.deepEqual(await phone.tap(moved(at("e6"), -5, 5)), ["e5-e6"]);
});

test("a rough second tap, a change of mind and a drag past the edge each do what was meant, or nothing", async (t) => {
  const { host, link } = await Dots.host(t, "--size 4 --players open,Asha");
  host.lines = allLines(4);
  const phone = await Phone.seated(t, link);
  await phone.hasTurn();
  const at = await phone.board();
  const belowC4 = moved(at("c4"), 0, 22);
  await phone.touch("touchStart", belowC4);
  await phone.shows("slide away to cancel");
  for (const point of path(belowC4, moved(at("d4"), 0, 22))) await phone.touch("touchMove", point);
  await phone.touch("touchEnd");
  assert.deepEqual(await phone.sentLines(1), []);
  for (const point of [at("a5"), at("b3-b4"), at("a5")]) assert.deepEqual(await phone.tap(point), []);
  assert.deepEqual(await phone.tap(moved(at("b5"), 0, 20)), ["a5-b5"]);
  await phone.hasTurn();
  assert.deepEqual(await phone.gesture(path(at("d4"), moved(at("e4"), 16, 0))), ["d4-e4"]);
});

test("a swipe, a slide off the edge, a tap in a box and a pan draw nothing", async (t) => {
  const { phone, at } = await firstTurn(t);
  await phone.touch("touchStart", at("e3-e4"));
  await phone.shows("Lift to draw e3-e4");
  await phone.touch("touchMove", at("g3-g4"));
  await phone.stopsShowing("Lift to draw");
  await phone.touch("touchEnd");
  // A swipe that comes back to rest beside its first dot is still a swipe.
  await phone.touch("touchStart", at("c2"));
  await phone.shows("Now a dot beside it");
  await phone.touch("touchMove", at("c6"));
  await phone.stopsShowing("Now a dot beside it");
  await phone.touch("touchMove", at("c3"));
  await phone.touch("touchEnd");
  const slips = [
    path(at("e3-e4"), { x: 358, y: at("e3-e4").y }),
    path(at("f4"), { x: 359, y: at("f4").y }),
    path(at("c2-d2"), at("c5-d5")),
    [towards(at("c3"), at("d4"), 0.5)],
  ];
  for (const points of slips) assert.deepEqual(await phone.gesture(points), []);

  await phone.input.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
  await phone.page.locator("#sheet.zoomed").waitFor();
  assert.deepEqual(await phone.gesture(path(at("c5"), at("b5"))), []);
  await phone.page.waitForFunction(() => Number(visualViewport?.offsetLeft) > 0);
});

test("a double tap that closes a box, or a tap on a drawn line, draws nothing more", async (t) => {
  const { phone, at } = await firstTurn(t);
  await phone.draw("d4-e4", "d5-e5", "d4-d5");
  await phone.hasTurn();
  await phone.tap(moved(at("e4-e5"), 5, 5));
  await phone.shows("A box! Draw again");
  await phone.hasTurn();
  // Straight after the first, and far enough off to be on the line e4-f4.
  phone.clock -= 1000;
  assert.deepEqual(await phone.tap(moved(at("e4-e5"), 18, 19)), []);
  for (const off of [-9, 0, 5, 9]) assert.deepEqual(await phone.tap(moved(at("e4-e5"), off, off)), []);
  assert.deepEqual(await phone.tap(moved(at("e4-e5"), 18, 19)), ["e4-f4"]);
});

test("with the second press on, a line needs two, by finger or key, after a reload too", async (t) => {
  const { phone, at } = await firstTurn(t);
  await phone.press("Menu");
  await phone.tap(await phone.middleOf(phone.page.getByLabel("Confirm each line")));
  await phone.press("Close");
  await phone.page.reload();
  await phone.hasTurn();
  for (const line of ["c4-d4", "e5-e6"]) {
    assert.deepEqual(await phone.tap(at(line)), []);
    await phone.shows(`Press ${line} again to draw it`);
  }
  assert.deepEqual(await phone.tap(at("e5-e6")), ["e5-e6"]);
  await phone.hasTurn();
  await phone.page.locator('[data-line="f7-g7"]').press("Enter");
  await phone.page.locator("#spoken").getByText("Press f7-g7 again").waitFor();
  assert.deepEqual(await phone.sentLines(), []);
  await phone.page.keyboard.press("Enter");
  assert.deepEqual(await phone.sentLines(), ["f7-g7"]);
});

test("a keyboard reaches every line, and a screen reader is told what happens", async (t) => {
  const { host, link } = await Dots.host(t, "--size 2 --players open,Asha");
  const phone = await Phone.open(t, link, LAPTOP);
  const { page } = phone;
  await phone.shows("Asha has invited you");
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
  await page.locator("#spoken").getByText("Asha draws b1-b2. Your turn").waitFor();
  await page.getByRole("button", { name: "b2-c2, open, beside boxes with 2 and 0 of 4 sides" }).waitFor();
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "b1-c1, drawn by Mina");

  await phone.press("Menu");
  const controls = await page.locator("#menu :is(button, input, a):visible").count();
  const focused = [];
  for (let press = 0; press <= controls; press++) {
    await page.keyboard.press("Shift+Tab");
    focused.push(await page.locator("#menu :focus").evaluate(({ id, textContent }) => id || textContent));
  }
  assert.deepEqual([new Set(focused).size, focused[0], focused[controls]], [controls, "leave", "leave"]);
});
