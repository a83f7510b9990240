// Requests to the host. Each is a POST, and none throws.

import { addressOf } from "./place.js";

/**
 * @param {string} path
 * @param {LinkRequest | RoomRequest | CoachRequest | string} request
 * @param {{ within?: number, signal?: AbortSignal, keepalive?: boolean }} [options] `within` is in milliseconds.
 * @returns {Promise<{ isOk: boolean, text: string } | null>} `null` if there was no answer.
 */
// eslint-disable-next-line no-restricted-properties -- Without keepalive, a page that is going may not be heard.
export async function post(path, request, { within, signal, keepalive } = {}) {
  // Safari has no AbortSignal.timeout before 16.
  const sending = new AbortController();
  const abort = () => sending.abort();
  const timer = within && setTimeout(abort, within);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const body = typeof request === "string" ? request : JSON.stringify(request);
  // The answer must be in the page's language, even where the switch's cookie is refused.
  const headers = { "Accept-Language": document.documentElement.lang };
  try {
    const response = await fetch(addressOf(path), { method: "POST", body, headers, keepalive, signal: sending.signal });
    return { isOk: response.ok, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {Parameters<typeof post>} request
 * @returns {Promise<Reply<any>>} With neither part if the host was not reached.
 */
export async function ask(...request) {
  const response = await post(...request);
  try {
    const body = JSON.parse(response?.text ?? "");
    if (response?.isOk) return { answer: body };
    return typeof body?.text === "string" ? { refused: body } : {};
  } catch {
    return {};
  }
}

const QUICK_PAUSE = 250;
/** A host that has been gone this long is tried less often, to spare the battery and any tunnel. */
const LONG_GONE = 60000;
export const SLOW_PAUSE = 10000;

/**
 * How many milliseconds to wait before trying a host again.
 * @param {number} lostAt By `Date.now()`.
 */
export function pauseSince(lostAt) {
  const gone = Date.now() - lostAt;
  return gone > LONG_GONE ? SLOW_PAUSE : Math.max(QUICK_PAUSE, gone / 20);
}
