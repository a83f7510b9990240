// Times a line from a click in one Chromium to its drawing in another, on loopback and on a slower
// link. Give it several `dots` programs to compare them; their games alternate.
//
//   node tools/latency.js [PROGRAM...]

import { Dots, allLines } from "../support/dots.js";
import { FlakyLink } from "../support/link.js";
import { launchChromium } from "../support/programs.js";

const ROUNDS = 3;
const LINES_A_GAME = 30;
const ROUND_TRIPS = [0, 20];
/** People leave at least this long between lines, in milliseconds. */
const THINKING_TIME = 100;

const programs = process.argv.length > 2 ? process.argv.slice(2) : [undefined];
const browser = await launchChromium();

/**
 * Runs in the page. It notes when each line is clicked and drawn, by a clock that pages share.
 * @param {Element} board
 */
function noteTimes(board) {
  /** @type {Record<string, number>} */
  const times = {};
  const note = (/** @type {string} */ what) => (times[what] ??= performance.timeOrigin + performance.now());
  addEventListener("click", ({ target }) => note(`click ${/** @type {HTMLElement} */ (target).dataset.line}`), true);
  new MutationObserver(() => {
    for (const line of board.querySelectorAll(".drawn")) note(`drawn ${line.getAttribute("data-line")}`);
  }).observe(board, { subtree: true, attributeFilter: ["class"] });
  return times;
}

/**
 * @param {string | undefined} program
 * @param {number} roundTrip
 */
async function timeGame(program, roundTrip) {
  /** @type {(() => unknown)[]} */
  const tidying = [];
  const owner = /** @type {import("node:test").TestContext} */ ({ after: (/** @type {() => unknown} */ step) => void tidying.push(step) });
  const { link } = await Dots.host(owner, "--size 6 --players open,open", "0", program);
  const way = await FlakyLink.to(owner, link);
  way.roundTrip = roundTrip;
  const sit = async (/** @type {string} */ name) => {
    const page = await browser.newPage();
    tidying.push(() => page.close());
    await page.goto(roundTrip ? way.link : link);
    await page.locator("#name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator(".seated").waitFor();
    return { page, times: await page.locator("#sheet").evaluateHandle(noteTimes) };
  };
  let [mover, other] = [await sit("Mina"), await sit("Bikash")];
  const delays = [];
  // Lines across close no box, so the turns alternate.
  for (const line of allLines(6).filter((line) => line[1] === line[4]).slice(0, LINES_A_GAME)) {
    await mover.page.locator("#sheet.ready").waitFor();
    await mover.page.locator(`[data-line="${line}"]`).dispatchEvent("click");
    await other.page.waitForTimeout(THINKING_TIME);
    await other.page.locator(`.drawn[data-line="${line}"]`).waitFor();
    const [clicks, drawings] = [await mover.times.jsonValue(), await other.times.jsonValue()];
    delays.push(Number(drawings[`drawn ${line}`]) - Number(clicks[`click ${line}`]));
    [mover, other] = [other, mover];
  }
  for (const step of tidying.reverse()) await step();
  return delays;
}

for (const roundTrip of ROUND_TRIPS) {
  const runs = programs.map((program) => ({ program, delays: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { program, delays } of runs) delays.push(...(await timeGame(program, roundTrip)));
  }
  for (const { program = "dots", delays } of runs) {
    const at = (/** @type {number} */ share) => delays.sort((a, b) => a - b)[Math.floor(share * delays.length)]?.toFixed(1);
    console.log(`${program}, round trip ${roundTrip} ms: median ${at(0.5)} ms, 95% ${at(0.95)} ms, of ${delays.length} lines`);
  }
}
await browser.close();
