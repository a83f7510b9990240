// A whole game with a reload, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dots, allLines } from "../support/dots.js";
import { onPath } from "../support/programs.js";
import { Browser } from "./webdriver.js";

/** @type {Record<string, (t: import("node:test").TestContext) => Promise<Browser>>} */
const BROWSERS = {
  Firefox: (t) => Browser.start(t, [onPath("geckodriver")], { "moz:firefoxOptions": { args: ["-headless"] } }),
  WebKit: (t) => Browser.start(t, [onPath("xvfb-run"), "--auto-servernum", onPath("WebKitWebDriver")], {}),
};

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} plays a whole game, with a reload, and ends with the host's record`, async (t) => {
    const { host, link } = await Dots.host(t, "--size 4 --players open,Asha");
    host.lines = allLines(4).reverse();
    const browser = await start(t);
    t.diagnostic(browser.version);
    await browser.post("url", { url: link });
    await browser.type("#entry:not([hidden]) #name", "Mina");
    await browser.click("#sit");
    for (let turn = 0; ; turn++) {
      if (turn === 5) await browser.post("refresh");
      await browser.find("#sheet.ready, #save:not([hidden])");
      const line = await browser.evaluate("document.querySelector('.line:not(.drawn)')?.dataset.line");
      if (!line) break;
      await browser.click(`[data-line="${line}"]`);
      await browser.find(`.drawn[data-line="${line}"]`);
    }
    await host.exit;
    const record = await browser.evaluate("JSON.parse(sessionStorage.getItem('dots-last-record')).text");
    assert.match(record, /^40\. /m);
    assert.equal(record, readFileSync(host.record, "utf8"));
  });
}
