// Serves a built site from a sub-folder on loopback, and opens it in Chromium.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const FOLDER = "/games/pegs/";
export const NOT_FOUND = { status: 404 };

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @typedef {{status: number, headers?: object, body?: Buffer | string}} Answer
 * @typedef {(path: string, plainly: (path: string) => Promise<Answer>) => Answer | Promise<Answer>} Quirk
 */

/**
 * A static host, which is plain unless it has a `quirk`. Setting `directory` deploys another release.
 * @param {string} directory
 * @param {{folder?: string, quirk?: Quirk}} host
 */
export async function serve(directory = DIST, { folder = FOLDER, quirk = (path, plainly) => plainly(path) } = {}) {
  async function plainly(path) {
    const name = path.slice(folder.length) || "index.html";
    const body = path.startsWith(folder) && (await readFile(join(site.directory, name)).catch(() => null));
    return body ? { status: 200, headers: { "content-type": TYPES[extname(name)] ?? "text/plain" }, body } : NOT_FOUND;
  }
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    site.requests.push(pathname);
    const { status, headers, body = "" } = await quirk(pathname, plainly);
    response.writeHead(status, { ...headers, "content-encoding": "gzip" }).end(gzipSync(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    directory,
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    requests: [],
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

export function launch() {
  const onPath = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", onPath], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
}
