// Many seeded gestures, each a little off as fingers are. No line but the one that was shown under the
// finger may be drawn, and at least 98% of the careful gestures must draw theirs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dots, allLines } from "./support/dots.js";
import { Phone, moved, path, towards } from "./support/phone.js";

/** @typedef {import("./support/phone.js").Point} Point */
/** @typedef {(name: string) => Point} Board */

const MEANT = 100;
/** A careful finger's error, in pixels: its standard deviation each way, and its greatest. */
const SPREAD = 3;
const FURTHEST = 9;
/** A careless finger's error is anything up to this, in boxes. */
const CARELESS_ERROR = 1 / 3;

let state = 20240607;
/** Park and Miller's generator. */
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + random() * (most - least);
/** @type {(choices: string[]) => string} */
const oneOf = (choices) => choices[Math.floor(random() * choices.length)] ?? "";

/** @typedef {(point: Point) => Point} Finger Where it lands, for the point that was meant. */

/** @type {(point: Point, error: number) => Point} */
function offBy(point, error) {
  const angle = between(0, 2 * Math.PI);
  return moved(point, error * Math.cos(angle), error * Math.sin(angle));
}

/** @type {Finger} */
const careful = (point) => offBy(point, Math.min(FURTHEST, SPREAD * Math.sqrt(-2 * Math.log(random()))));

/** A finger rolls a little while it is down. */
const rolled = (/** @type {Point} */ point) => [point, moved(point, between(-3, 3), between(-3, 3))];

/** @type {(at: Board, line: string) => [Point, Point]} In either order. */
function endsOf(at, line) {
  const [first, second] = [at(line.slice(0, 2)), at(line.slice(3))];
  return random() < 0.5 ? [first, second] : [second, first];
}

/** @type {Record<string, (at: Board, line: string, finger: Finger) => Point[][]>} */
const WAYS_TO_DRAW = {
  taps: (at, line, finger) => [rolled(finger(at(line)))],
  drags: (at, line, finger) => {
    const [from, to] = endsOf(at, line);
    return [path(finger(from), finger(towards(from, to, between(1, 1.1))))];
  },
  "dot then dot": (at, line, finger) => endsOf(at, line).map((dot) => rolled(finger(dot))),
  "double taps": (at, line, finger) => {
    const first = finger(at(line));
    return [rolled(first), rolled(offBy(first, between(0, 6)))];
  },
};

/** @type {Record<string, (at: Board, open: string, cell: number) => Point[]>} None may draw anything. */
const SLIPS = {
  "a scroll": (at, open, cell) => {
    const from = offBy(at(open), between(0, cell));
    return path(from, moved(from, between(-15, 15), between(2.4, 3) * cell * (from.y > 290 ? -1 : 1)));
  },
  // Anywhere on a line, even beside its dot, from where a drag could also begin.
  "a change of mind about a line": (at, open, cell) => {
    const [from, to] = endsOf(at, open);
    const [pressed, aside] = [towards(from, to, between(0.33, 0.5)), cell * between(0.7, 1.2) * (random() < 0.5 ? -1 : 1)];
    return path(pressed, from.y === to.y ? moved(pressed, 0, aside) : moved(pressed, aside, 0));
  },
  "a change of mind about a drag": (at, open) => {
    const [from, to] = endsOf(at, open);
    return [...path(careful(from), to), ...path(to, careful(from))];
  },
  "a slide off the page": (at, open, cell) => {
    const dot = at(`${open.charAt(0)}1`);
    return path(careful(dot), moved(dot, 0, between(0.7, 1.2) * cell));
  },
};

/**
 * Runs in the page. It notes the line that is under the finger as each press lifts.
 * @param {Element} sheet
 */
function noteShown(sheet) {
  /** @type {(string | null)[]} */
  const shown = [];
  addEventListener("pointerup", () => shown.push(sheet.querySelector(".line[data-aimed]")?.getAttribute("data-line") ?? null), true);
  return shown;
}

/** @type {(line: string, side: number) => boolean} */
const isOnEdge = (line, side) => [/^a.-a/, /1-.1$/, new RegExp(`${side + 1}-.${side + 1}$`), new RegExp(`^${"abcdefgh"[side]}`)].some((edge) => edge.test(line));

for (const side of [4, 7]) {
  test(`on ${side}×${side} no line is drawn but the one on show, a careful finger draws the right one, and slips draw none`, async (t) => {
    const phone = await Phone.open(t, "about:blank");
    const tally = { careful: { meant: 0, drawn: 0, other: 0 }, careless: { meant: 0, drawn: 0, other: 0 } };
    /** @type {string[]} */
    const faults = [];
    for (let meant = 0; meant < MEANT; ) {
      const { host, link } = await Dots.host(t, `--size ${side} --players open,Asha`);
      host.lines = allLines(side).map((line) => ({ line, rank: random() })).sort((a, b) => a.rank - b.rank).map(({ line }) => line);
      await phone.page.goto(link);
      await phone.enter("Mina");
      await phone.hasTurn();
      const [at, shown] = [await phone.board(), await phone.find("#sheet").evaluateHandle(noteShown)];
      const cell = at("b1").x - at("a1").x;
      // A tap in a box lets go of any dot that was chosen.
      const letGo = () => phone.tap(towards(at("a1"), at("b2"), 0.5));
      const sentInGame = /** @type {string[]} */ ([]);
      for (let open; meant < MEANT && (open = await phone.openLines()).length > 0; meant++) {
        if (meant % 2 === 0) {
          const [slip, points] = Object.entries(SLIPS)[(meant / 2) % 4] ?? assert.fail();
          faults.push(...(await phone.gesture(points(at, oneOf(open), cell))).map((line) => `${slip} drew ${line}`));
          await letGo();
        }
        const onEdge = open.filter((line) => isOnEdge(line, side));
        const [way, line] = [oneOf(Object.keys(WAYS_TO_DRAW)), oneOf(random() < 0.4 && onEdge.length > 0 ? onEdge : open)];
        const kind = random() < 0.5 ? "careful" : "careless";
        const finger = kind === "careful" ? careful : (/** @type {Point} */ point) => offBy(point, between(0, CARELESS_ERROR) * cell);
        await shown.evaluate((lines) => lines.splice(0));
        const sent = await phone.gesture(...(WAYS_TO_DRAW[way]?.(at, line, finger) ?? []));
        const wereShown = await shown.jsonValue();
        faults.push(...sent.filter((drawn) => !wereShown.includes(drawn)).map((drawn) => `${way} drew ${drawn}, which was not on show`));
        tally[kind].meant++;
        tally[kind].drawn += Number(sent.includes(line));
        tally[kind].other += sent.filter((other) => other !== line).length;
        if (sent.length === 0) await letGo();
        sentInGame.push(...sent);
      }
      await host.row(`Mina draws ${sentInGame.at(-1)}`);
      assert.deepEqual(host.rows.flatMap((row) => /^Mina draws (\S+)/.exec(row)?.[1] ?? []), sentInGame);
      assert.equal(await phone.page.evaluate(() => scrollY), 0);
    }
    t.diagnostic(JSON.stringify(tally));
    assert.deepEqual(faults, []);
    assert.equal(tally.careful.other, 0);
    assert.ok(tally.careful.drawn >= 0.98 * tally.careful.meant);
    assert.ok(tally.careless.drawn >= 0.7 * tally.careless.meant);
  });
}
