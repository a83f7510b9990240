// A proxy of the worst kind. It holds each response until it is whole,
// keeps no connection to the table, and does not tell the table when a browser has gone.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";

/** @param {string} link */
export async function stallingRelay(link) {
  /** @type {string[]} Those of the requests so far. */
  const bodies = [];
  const server = createServer(async (asked, answer) => {
    try {
      const body = await buffer(asked);
      bodies.push(String(body));
      const options = { method: asked.method, headers: { ...asked.headers, connection: "close" }, agent: false };
      const [response] = await once(request(link + asked.url, options).end(body), "response");
      const whole = await buffer(response);
      answer.writeHead(response.statusCode, response.headers).end(whole);
    } catch {
      answer.writeHead(502).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { link: `http://127.0.0.1:${port}`, bodies, close };
}
