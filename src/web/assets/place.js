// What the page's own address says: which table it is for, and any code that came with it.

/** The key of this page's table, if that is in a room. */
export const tableKey = /\/t\/([^/]+)$/.exec(location.pathname)?.[1] ?? null;

/** Relative, so that it holds under any proxy. */
export const tableAddress = (/** @type {string} */ key) => (tableKey ? key : `t/${key}`);

/** From one of its tables. */
export const ROOM_ADDRESS = "../";

export const pageAddress = () => location.href.replace(/#.*/, "");

/** The code that the link to a private table or room carries. A key that follows it is for terminals. */
export function codeInLink() {
  try {
    return decodeURIComponent(location.hash.slice(1).replace(/,?key=.*/, ""));
  } catch {
    return "";
  }
}
