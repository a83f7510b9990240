// What the browser keeps. With storage off, values still last as long as the page does.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Map<string, unknown>} Values that the browser refused to store. */
const unstored = new Map();

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} `null` if there is nothing readable.
 */
export function load(area, key) {
  try {
    return unstored.get(key) ?? JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 */
export function save(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** Whether anything at all outlives this page: in storage, or in the cookies that the host sets. */
export function keepsAnything() {
  save("localStorage", "dots-probe", true);
  // eslint-disable-next-line no-restricted-properties -- Every browser has it, though some say true more often than they should.
  return navigator.cookieEnabled || !unstored.has("dots-probe");
}
