// A phone at a room's page.

import { Phone } from "./phone.js";

/**
 * Opens the page, and waits until the room has the name.
 * @param {import("node:test").TestContext} test
 * @param {string} link
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function inRoom(test, link, name, options) {
  const phone = await Phone.open(test, link, options);
  await phone.enter(name, "OK");
  await phone.shows(`You are in, ${name}`);
  return phone;
}

/**
 * Picks one of the options in the dialog for a new game.
 * @param {Phone} phone
 * @param {string} label
 */
export async function choose(phone, label) {
  await phone.tap(await phone.middleOf(phone.page.locator("fieldset").getByText(label, { exact: true })));
}

/**
 * Opens a 3×3 table for friends, and gives its link.
 * @param {Phone} phone
 */
export async function openForFriends(phone, players = "2") {
  await phone.press("Play with friends");
  await choose(phone, players);
  await choose(phone, "3×3");
  await phone.press("Get the link");
  await phone.page.locator("#invite-link:visible").waitFor();
  return phone.page.locator("#invite-link").inputValue();
}

/** @param {Phone} phone */
export async function playToTheEnd(phone) {
  while (await phone.play());
}
