// A real Caddy with TLS on loopback, run on the configuration that the docs give.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Dots } from "./dots.js";
import { onPath } from "./programs.js";

const CADDYFILE = fileURLToPath(new URL("../../../docs/Caddyfile", import.meta.url));

/** Caddy signs the certificate itself, and changes nothing outside its folder. */
const ON_LOOPBACK = `{
  admin off
  default_bind 127.0.0.1
  local_certs
  skip_install_trust
  auto_https disable_redirects
}
import "${CADDYFILE}"
`;

/** Two different ports that were free a moment ago. */
async function freePorts() {
  const servers = [createServer(), createServer()];
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const ports = servers.map((server) => String(/** @type {import("node:net").AddressInfo} */ (server.address()).port));
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/**
 * Gives the room's public link, and its own.
 * @param {import("node:test").TestContext} test
 */
export async function roomBehindCaddy(test) {
  const [publicPort, port] = await freePorts();
  const name = `dots.test:${publicPort}`;
  await Dots.room(test, { port, flags: ["--public-url", `https://${name}`] });

  const folder = mkdtempSync(join(tmpdir(), "caddy-"));
  writeFileSync(join(folder, "Caddyfile"), ON_LOOPBACK);
  const env = { HOME: folder, DOTS_NAME: name, DOTS_PORT: port };
  const caddy = spawn(onPath("caddy"), ["run"], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(caddy, "close");
  test.after(async () => {
    caddy.kill("SIGKILL");
    await exit;
    rmSync(folder, { recursive: true, force: true });
  });
  const log = [];
  for await (const row of createInterface(caddy.stderr)) {
    log.push(row);
    if (!row.includes("releasing lock")) continue;
    caddy.stderr.resume();
    return { link: `https://${name}`, direct: `http://127.0.0.1:${port}` };
  }
  throw new Error(`Caddy ended with no certificate:\n${log.join("\n")}`);
}
