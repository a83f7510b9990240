// The oldest browsers that the web page supports, and what MDN's tables say that they lack.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** `web-too-old` in the catalogue and `docs/phones.md` state the same. */
export const OLDEST = { safari: 15, safari_ios: 15, chrome: 87, chrome_android: 87, firefox: 83 };

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const FEATURES = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * A span that has ended is one of partial support, or of a feature that has since been withdrawn.
 * @param {import("@mdn/browser-compat-data").SimpleSupportStatement} span
 * @param {number} version
 */
function covers({ version_added: added, version_removed: removed, prefix, alternative_name: alias, flags }, version) {
  return !removed && !prefix && !alias && !flags && parseFloat(String(added).replace("≤", "")) <= version;
}

/**
 * Whether one of those browsers lacks a feature. One that the tables do not name is not lacking.
 * @param {Feature | undefined} feature
 */
export function isLacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const spans = [support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat();
    return !spans.some((span) => covers(span, oldest));
  });
}

/**
 * @param {Feature | undefined} feature
 * @returns {[string, Feature][]}
 */
export function partsOf(feature) {
  return /** @type {[string, Feature][]} */ (Object.entries(feature ?? {}).filter(([name]) => name !== "__compat"));
}
