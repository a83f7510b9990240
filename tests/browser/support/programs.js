// Finding the browsers, and other programs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @param {string} name */
export function onPath(name) {
  const path = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`${name} is not on the path`);
  return path;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-quic", "--host-resolver-rules=MAP dots.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}
