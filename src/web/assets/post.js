// Requests to the host. Each is a POST, and none throws.

/**
 * @param {"link" | "room" | "qr"} route
 * @param {LinkRequest | RoomRequest | string} request
 * @param {Pick<RequestInit, "signal" | "keepalive">} [options]
 * @returns {Promise<Response | null>} `null` if there was no answer.
 */
export function post(route, request, options) {
  const body = typeof request === "string" ? request : JSON.stringify(request);
  // Requests with no credentials get connections of their own, so a reload never waits on one of
  // these that a change of network has killed. They carry no cookie, so they name the language.
  const headers = { "Accept-Language": document.documentElement.lang };
  return fetch(route, { ...options, method: "POST", body, headers, credentials: "omit" }).catch(() => null);
}

/**
 * @param {Parameters<typeof post>} request
 * @returns {Promise<Reply<any, any>>} With neither part if the host was not reached.
 */
export async function ask(...request) {
  const response = await post(...request);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return { answer: body };
  return typeof body?.text === "string" ? { refused: body } : {};
}

/** Safari has no AbortSignal.timeout before 16. */
export function abortedAfter(/** @type {number} */ milliseconds) {
  const request = new AbortController();
  setTimeout(() => request.abort(), milliseconds);
  return request.signal;
}
