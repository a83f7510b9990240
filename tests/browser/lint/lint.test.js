// Holds the page's CSS and HTML to the oldest browsers, and shows that each kind of lint can fail.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { lackingInCss, lackingInHtml } from "./markup.js";
import { OLDEST } from "./oldest-browsers.js";

const ROOT = new URL("../../../", import.meta.url);
const read = (/** @type {string} */ path) => readFileSync(new URL(path, ROOT), "utf8");

test("the page's CSS and HTML use nothing that the oldest browsers lack", () => {
  const styles = readdirSync(new URL("src/web/assets", ROOT), { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".css"));
  assert.ok(styles.length > 0);
  const lacking = styles.flatMap((name) => lackingInCss(read(`src/web/assets/${name}`)).map((place) => `${name}:${place}`));
  assert.deepEqual([...lacking, ...lackingInHtml(read("src/web/assets/index.html"))], []);
});

test("the page and the manual name the same browsers as the lint", () => {
  const names = `iOS ${OLDEST.safari_ios}, Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`;
  for (const path of ["locales/en.ftl", "docs/phones.md"]) assert.ok(read(path).includes(names), path);
});

test("newer CSS and HTML are refused", () => {
  const styles = [
    "a:focus-visible { top: 0 }",
    "a:has(b) { top: 0 }",
    "a { height: 100dvh }",
    "a { aspect-ratio: 1 }",
    "a { overflow-wrap: anywhere }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { b { top: 0 } }",
    "@layer base {}",
    "@media (width > 1px) {}",
  ];
  for (const style of styles) assert.equal(lackingInCss(style).length, 1, style);
  assert.deepEqual(lackingInHtml("<dialog></dialog><p inert class='popover'>"), ["dialog", "inert"]);
});

test("newer JavaScript is refused", async () => {
  const eslint = new ESLint({ cwd: fileURLToPath(ROOT), overrideConfigFile: "tests/browser/eslint.config.js" });
  const errors = async (/** @type {string} */ code, file = "sample.js") => {
    const [result] = await eslint.lintText(code, { filePath: `src/web/assets/${file}` });
    return result?.errorCount;
  };
  assert.equal(await errors("export const f = (a) => a?.slice(-1) ?? (a.b ||= 1n);"), 0);
  const samples = [
    "(event) => event.submitter",
    "(list) => list.at(-1)",
    "(list) => list.findLast(Boolean)",
    "(menu) => menu.showModal()",
    "structuredClone({})",
    "Object.hasOwn({}, 'a')",
    "AbortSignal.timeout(1)",
    "crypto.randomUUID()",
    "/(?<=a)b/",
    "class { #field = 1; }",
    "await 1",
  ];
  for (const sample of samples) assert.ok(await errors(`export const sample = ${sample};`), sample);
  assert.ok(await errors("(() => {})();", "start.js"));
  for (const code of ["export let a = 1;", "export default 1;", 'import * as a from "./a.js"; a();']) assert.ok(await errors(code), code);
});
