// Many seeded gestures, each a little off as fingers are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, allLines } from "./support/dots.js";
import { Phone, moved, path, towards } from "./support/phone.js";

/** @typedef {import("./support/phone.js").Point} Point */
/** @typedef {(name: string) => Point} Board */

const MEANT = 200;
/** A finger's error in pixels: its standard deviation each way, and its greatest. */
const SPREAD = 3.5;
const FURTHEST = 11;

let state = 20240607;
/** Park and Miller's generator. */
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + random() * (most - least);
/** @type {(choices: string[]) => string} */
const oneOf = (choices) => choices[Math.floor(random() * choices.length)] ?? "";

/** @param {Point} point */
function roughly(point) {
  const [error, angle] = [Math.min(FURTHEST, SPREAD * Math.sqrt(-2 * Math.log(random()))), between(0, 2 * Math.PI)];
  return moved(point, error * Math.cos(angle), error * Math.sin(angle));
}

/** A finger rolls a little while it is down. */
const rolled = (/** @type {Point} */ point) => [point, moved(point, between(-3, 3), between(-3, 3))];
const tapAt = (/** @type {Point} */ point) => rolled(roughly(point));

/** @type {(at: Board, line: string) => [Point, Point]} In either order. */
function endsOf(at, line) {
  const [first, second] = [at(line.slice(0, 2)), at(line.slice(3))];
  return random() < 0.5 ? [first, second] : [second, first];
}

/** @type {Record<string, (phone: Phone, at: Board, line: string) => Promise<string[]>>} */
const WAYS_TO_DRAW = {
  taps: (phone, at, line) => phone.gesture(tapAt(at(line))),
  drags: (phone, at, line) => {
    const [from, to] = endsOf(at, line);
    return phone.gesture(path(roughly(from), roughly(towards(from, to, between(0.9, 1.25)))));
  },
  "dot then dot": (phone, at, line) => phone.gesture(...endsOf(at, line).map(tapAt)),
  "double taps": (phone, at, line) => phone.gesture(tapAt(at(line)), tapAt(at(line))),
};

/** @type {(at: Board, dots: string, to: (from: Point) => Point) => Point[]} From a dot or a line. */
function slide(at, dots, to) {
  const from = roughly(at(oneOf(dots.split(" "))));
  return path(from, to(from));
}

/** @type {Record<string, (at: Board) => Point[]>} */
const SLIPS = {
  scrolls: (at) => {
    const [low, high] = [at("a1"), at("g7")];
    const from = { x: between(low.x, high.x), y: between(high.y, low.y) };
    const y = from.y + between(90, 220) * (random() < 0.5 ? -1 : 1);
    return path(from, { x: from.x + between(-15, 15), y: Math.min(555, Math.max(5, y)) });
  },
  "slides off the left": (at) => slide(at, "a3 b4 a2-a3 a5-b5 b3-b4", ({ y }) => ({ x: between(1, 8), y })),
  "slides off the right": (at) => slide(at, "g3 f4 g2-g3 f5-g5 f3-f4", ({ y }) => ({ x: between(352, 359), y })),
  "slides off the top": (at) => slide(at, "c7 d6 b7-c7 e6-e7 c6-d6", ({ x }) => ({ x, y: at("a7").y - between(22, 60) })),
  "slides off the bottom": (at) => slide(at, "c1 d2 b1-c1 e1-e2 c2-d2", ({ x }) => ({ x, y: at("a1").y + between(32, 60) })),
};

test("of 200 rough gestures none draws a wrong line, 98% draw the right one, and slips draw none", async (t) => {
  const phone = await Phone.open(t, "about:blank");
  /** @type {Record<string, number>} */
  const tried = {};
  /** @type {string[]} */
  const wrong = [];
  let [meant, drawn] = [0, 0];
  while (meant < MEANT) {
    const { host, link } = await Dots.host(t, "--size 6 --players open,Asha");
    host.lines = allLines(6).map((line) => ({ line, rank: random() })).sort((a, b) => a.rank - b.rank).map(({ line }) => line);
    await phone.page.goto(link);
    await phone.enter("Mina");
    await phone.hasTurn();
    const at = await phone.board();
    const sentInGame = [];
    for (let open; meant < MEANT && (open = await phone.openLines()).length > 0; meant++) {
      if (meant % 2 === 0) {
        const [slip, points] = Object.entries(SLIPS)[(meant / 2) % 5] ?? assert.fail();
        tried[slip] = (tried[slip] ?? 0) + 1;
        wrong.push(...(await phone.gesture(points(at))).map((line) => `${slip} drew ${line}`));
      }
      const [way, line] = [oneOf(Object.keys(WAYS_TO_DRAW)), oneOf(open)];
      tried[way] = (tried[way] ?? 0) + 1;
      const sent = (await WAYS_TO_DRAW[way]?.(phone, at, line)) ?? [];
      wrong.push(...sent.filter((other) => other !== line).map((other) => `${way} for ${line} drew ${other}`));
      if (sent.includes(line)) drawn++;
      else await phone.tap(towards(at("a1"), at("b2"), 0.5)); // Lets go of any dot that was chosen.
      sentInGame.push(...sent);
    }
    await host.row(`Mina draws ${sentInGame.at(-1)}`);
    assert.deepEqual(host.rows.flatMap((row) => /^Mina draws (\S+)/.exec(row)?.[1] ?? []), sentInGame);
    assert.equal(await phone.page.evaluate(() => scrollY), 0);
  }
  t.diagnostic(`${drawn} of ${meant} meant lines drawn, and ${wrong.length} wrong: ${JSON.stringify(tried)}`);
  assert.deepEqual(wrong, []);
  assert.ok(drawn >= 0.98 * MEANT);
});
