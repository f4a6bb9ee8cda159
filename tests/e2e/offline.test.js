// The service worker: offline use, and upgrades.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { scenario } from "./scenario.js";
import { DIST, ROOT } from "./site.js";

/** A sealed copy of the site whose page ends with `html`. */
function release(html) {
  const directory = mkdtempSync(join(tmpdir(), "peg-triangle-"));
  after(() => rmSync(directory, { recursive: true }));
  cpSync(DIST, directory, { recursive: true });
  appendFileSync(join(directory, "index.html"), html);
  execFileSync(join(ROOT, "scripts/seal"), { env: { ...process.env, TRUNK_STAGING_DIR: directory } });
  return directory;
}

async function install(app) {
  await app.open();
  await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}

const cachedFiles = (app) =>
  app.page.evaluate(async () => {
    const releases = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return Promise.all(releases.map(async (cache) => (await cache.keys()).length));
  });

const [second, torn, development] = ["<p>Second", "<p>Torn", "<p>Development __TRUNK_ADDRESS__"].map(release);
appendFileSync(join(torn, "worker.js"), "// from another release");

scenario("after one visit the app is installable, and works with the server gone", async (app) => {
  await install(app);
  const devtools = await app.page.context().newCDPSession(app.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  app.site.close();
  await app.open("side=6&view=solutions");
  await app.page.getByText("1,918,789,380 solutions").waitFor();
});

scenario("a new release replaces the old one whole, and keeps the game", async (app) => {
  await install(app);
  const before = await cachedFiles(app);
  app.site.directory = second;
  await app.page.goto("about:blank");
  await app.page.goto(`${app.site.url}#jumps=4-1`);
  await app.page.getByText("Second", { exact: true }).waitFor();
  await app.isAt("start=1&goal=1&jumps=4-1");
  assert.deepEqual(await cachedFiles(app), before);
});

scenario("a half-uploaded release is not taken", async (app) => {
  await install(app);
  app.site.directory = torn;
  const outcome = await app.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  assert.equal(outcome, "redundant");
  await app.open();
  assert.equal(await app.page.getByText("Torn").count(), 0);
});

scenario("a development build is never served from the cache", async (app) => {
  await install(app);
  app.site.directory = development;
  await app.page.reload();
  await app.page.getByText("Development").waitFor();
  assert.deepEqual(await cachedFiles(app), [0]);
});
