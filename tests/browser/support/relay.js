// A proxy of the worst kind. It holds each response until it is whole,
// keeps no connection to the table, and does not tell the table when a browser has gone.

import { EventEmitter, once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";

/**
 * @param {string} link
 * @param {{ username: string, password: string }} [login] Asked for, if given.
 */
export async function stallingRelay(link, login) {
  /** @type {{ method: string, path: string, body: string, heldFor: number, encoding?: string }[]} `heldFor` is 0 until the answer. */
  const requests = [];
  const news = new EventEmitter();
  const server = createServer(async (asked, answer) => {
    if (login && asked.headers.authorization !== `Basic ${btoa(`${login.username}:${login.password}`)}`) {
      return void answer.writeHead(401, { "www-authenticate": "Basic" }).end();
    }
    try {
      const [body, start] = [await buffer(asked), performance.now()];
      const noted = { method: asked.method ?? "", path: asked.url ?? "", body: String(body), heldFor: 0 };
      requests.push(noted);
      const options = { method: asked.method, headers: { ...asked.headers, connection: "close" }, agent: false };
      const [response] = await once(request(link + asked.url, options).end(body), "response");
      const whole = await buffer(response);
      // One that the browser has given up is answered to nobody.
      if (asked.socket.destroyed) return;
      Object.assign(noted, { heldFor: performance.now() - start, encoding: response.headers["content-encoding"] });
      answer.writeHead(response.statusCode, response.headers).end(whole);
      news.emit("answered");
    } catch {
      answer.writeHead(502).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { link: `http://127.0.0.1:${port}`, requests, news, close };
}
