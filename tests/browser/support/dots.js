// Real `dots` processes on loopback.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:test").TestContext} Test */

const DOTS = process.env.DOTS ?? fileURLToPath(new URL("../../../target/debug/dots", import.meta.url));
export const PATIENCE = 30000;
export const DOWN = "\x1b[B";
export const RIGHT = "\x1b[C";

/** A running `dots --plain`, which draws by itself once it is given lines to choose from. */
export class Dots {
  /**
   * @param {Test} test
   * @param {string[]} args
   * @param {string} [home] Another process's, to go on from where it stopped.
   * @param {string} [program]
   */
  constructor(test, args, home, program = DOTS) {
    this.home = home ?? mkdtempSync(join(tmpdir(), "dots-"));
    this.record = join(this.home, "copy.dots");
    /** @type {string[]} */
    this.rows = [];
    /** @type {string[]} */
    this.lines = [];
    this.news = new EventEmitter();
    writeFileSync(join(this.home, "settings.toml"), 'pace = "instant"');
    const saving = args[0] === "serve" ? [] : ["--save", this.record];
    this.child = spawn(program, [...args, "--plain", ...saving], {
      env: { DOTS_HOME: this.home, DOTS_DISCOVERY: "off" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.exit = once(this.child, "close");
    createInterface(this.child.stdout).on("line", (row) => {
      this.rows.push(row);
      const open = this.lines.find((line) => !this.rows.some((row) => row.includes(` draws ${line}`)));
      if (open && row.startsWith("Your turn")) this.send(open);
      this.news.emit("row");
    });
    test.after(async () => {
      await this.kill();
      rmSync(this.home, { recursive: true, force: true });
    });
  }

  /**
   * @param {Test} test
   * @param {string} flags
   * @param {string} [port]
   * @param {string} [program]
   */
  static async host(test, flags, port = "0", program) {
    const host = new Dots(test, `host --bind 127.0.0.1 --port ${port} ${flags}`.split(" "), undefined, program);
    return { host, link: (await host.row("On a phone")).replace("On a phone, open ", "") };
  }

  /**
   * @param {Test} test
   * @param {{ flags?: string[], port?: string, home?: string }} [options]
   */
  static async room(test, { flags = [], port = "0", home } = {}) {
    const room = new Dots(test, ["serve", "--bind", "127.0.0.1", "--port", port, ...flags], home);
    return { room, link: /http\S+/.exec(await room.row("http"))?.[0] ?? "" };
  }

  /** @param {string} row */
  send(row) {
    this.child.stdin.write(`${row}\n`);
  }

  /**
   * The first row that holds `text`.
   * @param {string} text
   */
  async row(text) {
    for (;;) {
      const found = this.rows.find((row) => row.includes(text));
      if (found) return found;
      await once(this.news, "row", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {
        throw new Error(`never saw "${text}" after:\n${this.rows.join("\n")}`);
      });
    }
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.exit;
  }
}

/**
 * A host in a pseudo-terminal, which unlike a plain one starts games and rematches by key.
 * @param {Test} test
 * @param {string} flags
 * @param {"host" | "serve"} [subcommand]
 */
export async function fullScreenHost(test, flags, subcommand = "host") {
  const home = mkdtempSync(join(tmpdir(), "dots-"));
  writeFileSync(join(home, "settings.toml"), 'pace = "instant"');
  const command = `stty rows 24 cols 80; exec "$DOTS" ${subcommand} --bind 127.0.0.1 --port 0 ${flags}`;
  const env = { PATH: process.env.PATH, DOTS, DOTS_HOME: home, DOTS_DISCOVERY: "off", TERM: "xterm" };
  const child = spawn("script", ["--quiet", "--command", command, "/dev/null"], { env });
  const exit = once(child, "close");
  test.after(async () => {
    child.stdin.write("\x03");
    await exit;
    rmSync(home, { recursive: true, force: true });
  });
  let screen = "";
  child.stdout.on("data", (bytes) => (screen += bytes));
  for (;;) {
    const link = /http:\/\/[\d.]+:\d+(?=\D)/.exec(screen)?.[0];
    if (link) return { link, press: (/** @type {string} */ keys) => child.stdin.write(keys) };
    await once(child.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  }
}

/**
 * Every line of a square page.
 * @param {number} side
 */
export function allLines(side) {
  const dot = (/** @type {number} */ x, /** @type {number} */ y) => `${"abcdefgh"[x]}${y + 1}`;
  const lines = [];
  for (let a = 0; a <= side; a++) {
    for (let b = 0; b < side; b++) lines.push(`${dot(b, a)}-${dot(b + 1, a)}`, `${dot(a, b)}-${dot(a, b + 1)}`);
  }
  return lines;
}
