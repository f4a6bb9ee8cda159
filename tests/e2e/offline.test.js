// The service worker: offline use, upgrades, and giving up a developer's port.

import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "./app.js";
import { cachedFiles, countOfSide6, deploy, edition, install, release, takeover } from "./releases.js";
import { scenario } from "./scenario.js";
import { PHONE } from "./site.js";
import { scratch, until } from "./support.js";

/** Lets the browser's own cache keep the page too, as most small servers do. */
async function cacheable(path, plainly) {
  const answer = await plainly(path);
  return path === "/" ? { ...answer, headers: { ...answer.headers, "cache-control": "max-age=3600" } } : answer;
}
const AT_ROOT = { ...PHONE, host: { folder: "/", quirk: cacheable } };

const second = release("second");
const development = release("development", { "index.html": "<!-- __TRUNK_ADDRESS__ -->" });

const otherProject = scratch();
writeFileSync(join(otherProject, "index.html"), "<h1>Another project</h1>");

scenario("after one visit the app is installable, and works with the server gone", async (app) => {
  await install(app);
  const devtools = await app.page.context().newCDPSession(app.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  app.site.close();
  await app.open("side=6&view=solutions");
  await countOfSide6(app);
});

/** Plays in one tab while an upgrade arrives and another tab opens. Gives that tab's edition. */
async function playThroughUpgrade(app) {
  await install(app);
  await app.open();
  await app.play("4-1");
  const loadedAt = await app.page.evaluate(() => performance.timeOrigin);
  assert.equal(await deploy(app, second), "installed");
  await takeover(app);

  const otherTab = new App(await app.page.context().newPage(), app.site);
  await otherTab.open("side=6&view=solutions");
  await countOfSide6(otherTab);
  const otherEdition = await edition(otherTab);
  await otherTab.page.close();

  await app.play("6-4");
  await app.isAt("start=1&goal=1&jumps=4-1,6-4");
  assert.equal(await app.page.evaluate(() => performance.timeOrigin), loadedAt, "the page wasn't reloaded");
  return otherEdition;
}

/** Makes the open page start a worker, without loading it again. */
async function workerEdition(app) {
  await app.page.evaluate(() => (location.hash = "side=6&view=solutions"));
  await countOfSide6(app);
  return app.page.workers()[0].evaluate(() => self.edition);
}

scenario("an open page keeps its own release, and the next load has the new one", async (app) => {
  app.site.directory = release("open");
  assert.equal(await playThroughUpgrade(app), "second");
  assert.equal(await workerEdition(app), "open");

  await app.open();
  assert.deepEqual([await edition(app), await workerEdition(app)], ["second", "second"]);
  await until("the old release to be dropped", async () => (await cachedFiles(app)).length === 1);
});

/** Puts a release on the host, and comes back to the open page. @param {App} app @param {string} directory */
async function returnAfterRelease(app, directory) {
  await app.page.waitForLoadState("networkidle");
  app.site.directory = directory;
  await app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.says("New version");
}

scenario("a page that stays open offers a new release, and Reload runs it with the game kept", async (app) => {
  await install(app);
  await app.play("4-1");
  await app.isAt("start=1&goal=1&jumps=4-1");
  assert.equal(await app.button("Reload").count(), 0, "the first visit is no upgrade");

  const undo = await app.centre("Undo");
  await returnAfterRelease(app, second);
  assert.deepEqual(await app.centre("Undo"), undo, "nothing moved");
  await app.button("Undo").click({ trial: true });

  await Promise.all([app.page.waitForEvent("load"), app.button("Reload").click()]);
  await app.button("Hole 4, empty").waitFor();
  assert.equal(await edition(app), "second");
});

scenario("the offer of a new release is announced, and can be put off", async (app) => {
  await install(app);
  await app.page.locator("#update").evaluate((region) => {
    new MutationObserver(() => (window.wasEmptyFirst ??= !region.textContent)).observe(region, { attributes: true });
  });
  await returnAfterRelease(app, second);
  assert.ok(await app.page.evaluate(() => window.wasEmptyFirst), "the region is there before its words");
  await app.click("Later");
  await app.button("Reload").waitFor({ state: "hidden" });
  assert.equal(await edition(app), undefined);
});

for (const [file, tear] of [
  ["worker.js", (path) => appendFileSync(path, "// from another release")],
  ["index.html", (path) => writeFileSync(path, readFileSync(path).subarray(0, 5000))],
]) {
  scenario(`a release whose ${file} is not yet uploaded whole is refused`, async (app) => {
    const torn = release("torn");
    tear(join(torn, file));
    await install(app);
    assert.equal(await deploy(app, torn), "redundant");
    await app.open();
    assert.equal(await edition(app), undefined);
  });
}

scenario("a development build is never served from the cache", async (app) => {
  app.site.directory = development;
  await install(app);
  assert.deepEqual(await cachedFiles(app), [0]);
});

scenario(
  "on a developer's port, a new build and then the next project each show at the first load",
  async (app) => {
    await install(app);
    app.site.directory = second;
    await install(app);
    assert.equal(await edition(app), "second");

    // The tab closes before the next project comes, with no request of its own still under way.
    await app.page.waitForLoadState("networkidle");
    await app.page.goto("about:blank");
    app.site.directory = otherProject;
    await app.page.goto(app.site.url);
    assert.equal(await app.page.locator("body").innerText(), "Another project");
    assert.equal(await app.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
    assert.deepEqual(await cachedFiles(app), []);
  },
  AT_ROOT,
);

for (const [name, directory] of [["a new build", second], ["another project", otherProject]]) {
  scenario(
    `on a developer's port, an open tab keeps its solver when ${name} comes`,
    async (app) => {
      app.site.directory = release("open");
      await install(app);
      await app.open();
      app.site.directory = directory;
      const newcomer = await app.page.context().newPage();
      await newcomer.goto(app.site.url, { waitUntil: "networkidle" });
      assert.equal(await workerEdition(app), "open");
    },
    AT_ROOT,
  );
}

scenario(
  "on a developer's port, the app works offline until something else answers",
  async (app) => {
    await install(app);
    app.site.close();
    await app.open();
    await app.play("4-1");
    await app.isAt("start=1&goal=1&jumps=4-1");
  },
  AT_ROOT,
);
