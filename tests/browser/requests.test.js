// Taking back, resigning and finishing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots } from "./support/dots.js";
import { Phone } from "./support/phone.js";

/**
 * @param {import("node:test").TestContext} t
 * @param {string} size
 */
async function twoPhones(t, size) {
  const { host, link } = await Dots.host(t, `--size ${size} --players open,open`);
  return { host, mina: await Phone.seated(t, link), bikash: await Phone.seated(t, link, "Bikash") };
}

test("a take-back is asked for, allowed and declined, with buttons that are clear of the board", async (t) => {
  const { mina, bikash } = await twoPhones(t, "6");
  await mina.draw("a1-b1");
  await bikash.hasTurn();
  const board = await bikash.find(".board").boundingBox();
  // A finger that was already on its way lands as the button appears.
  await bikash.page.locator("#offers").evaluate((offers) => {
    const press = () => offers.querySelector("[data-button=declineTakeBack]")?.dispatchEvent(new Event("click"));
    new MutationObserver(press).observe(offers, { childList: true });
  });
  await mina.press("Take back");
  await mina.shows("You have asked to take back a1-b1");
  await bikash.shows("Mina asks to take back a1-b1");
  await bikash.shows("that means no");
  await bikash.page.locator("#spoken").getByText("Mina asks to take back a1-b1").waitFor();
  for (const name of ["Allow it", "No, it stands"]) {
    const { y } = await bikash.middleOf(bikash.control(name));
    assert.ok(board && y > board.y + board.height + 60 && y < 560);
  }
  assert.deepEqual(await bikash.find(".board").boundingBox(), board);
  await bikash.press("Allow it");
  await mina.shows("a1-b1 is taken back");
  assert.equal(await mina.page.locator(".drawn").count(), 0);

  await mina.draw("c3-c4");
  await mina.press("Take back");
  await bikash.press("No, it stands");
  await mina.shows("Declined, so Mina's line stands");
  assert.equal(await mina.page.locator(".drawn").count(), 1);
  assert.equal(await mina.page.getByRole("button", { name: "Take back" }).count(), 0);
});

test("resigning asks first, and a double tap is no answer", async (t) => {
  const { mina, bikash } = await twoPhones(t, "3");
  await mina.draw("a1-b1");
  const resign = await mina.middleOf(mina.control("Resign"));
  await mina.gesture([resign], [resign]);
  await mina.shows("Resign? Bikash will win.");
  await mina.press("Cancel");
  await mina.stopsShowing("Resign?");
  await bikash.draw("a1-a2");
  await mina.press("Resign");
  await mina.tap(await mina.middleOf(mina.page.locator("#confirm-yes")));
  await bikash.shows("You win!");
  await bikash.shows("Mina has resigned");
  await mina.shows("Bikash wins");
  assert.match(await mina.download("Save the record"), /resign/i);
});

test("finishing asks first, and closing the question over the board draws no line", async (t) => {
  const { host, link } = await Dots.host(t, "--size 3 --players open,Asha");
  const phone = await Phone.seated(t, link);
  host.lines = ["a2-b2", "b2-c2", "c2-d2", "a3-b3", "b3-c3", "c3-d3", "a1-a2", "a2-a3"];
  await phone.draw("a1-b1", "b1-c1", "c1-d1", "a4-b4", "b4-c4", "c4-d4", "a3-a4", "b1-b2", "c1-c2", "d1-d2", "b3-b4", "c3-c4");
  await phone.press("Finish the game now");
  await phone.shows("Finish the game now?");
  const cancel = await phone.middleOf(phone.control("Cancel"));
  assert.deepEqual(await phone.gesture([cancel], [cancel]), []);
  await phone.stopsShowing("Finish the game now?");
  assert.equal(await phone.page.locator("[data-aimed]").count(), 0);
  await phone.control("Finish the game now").press("Enter");
  await phone.page.locator("#confirm-yes").press("Enter");
  await phone.shows("You win!");
  assert.equal(await phone.page.locator(":focus").getAttribute("id"), "status");
});
