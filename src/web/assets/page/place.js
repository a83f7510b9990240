// Addresses. Each is relative to the site's own, so that it holds under any proxy.

export const IS_A_ROOM = document.body.dataset.site === "room";

const ROOT = new URL(document.body.dataset.root ?? "./", location.href);

export const addressOf = (/** @type {string} */ path) => new URL(path, ROOT).href;

/** @param {string | null} key `null` for a host's only table. */
export const pathOfTable = (key) => (key ? `t/${key}` : "");

/** That of the room's table which the address bar names. */
export const keyInAddress = () => (IS_A_ROOM && /^t\/([^/]+)$/.exec(location.pathname.slice(ROOT.pathname.length))?.[1]) || null;

/** The code that the link to a private table or room carries. A key that follows it is for terminals. */
export function codeInLink() {
  try {
    return decodeURIComponent(location.hash.slice(1).replace(/^seat=.*|,?key=.*/, ""));
  } catch {
    return "";
  }
}
