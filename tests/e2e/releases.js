// Other releases of the built site, and the steps by which a browser comes to hold them.

import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./site.js";
import { scratch, until } from "./support.js";

/**
 * A sealed copy of the site with a hash of its own. Its page and its worker both know their `edition`.
 * @param {string} edition
 * @param {Record<string, string>} additions Text to add to each of these files before sealing.
 */
export function release(edition, additions = {}) {
  const directory = scratch();
  const rehash = (text) => text.replace(/app-[\da-f]+/g, `app-${Buffer.from(edition).toString("hex")}`);
  const append = (name, text) => appendFileSync(join(directory, name), text);

  for (const name of readdirSync(DIST)) copyFileSync(join(DIST, name), join(directory, rehash(name)));
  writeFileSync(join(directory, "index.html"), rehash(readFileSync(join(DIST, "index.html"), "utf8")));
  append("index.html", `<template data-edition="${edition}"></template>`);
  append("worker.js", `\nself.edition = "${edition}";`);
  for (const [name, text] of Object.entries(additions)) append(name, text);
  execFileSync(join(ROOT, "scripts/seal"), { env: { ...process.env, TRUNK_STAGING_DIR: directory } });
  return directory;
}

export function edition(app) {
  return app.page.evaluate(() => document.querySelector("[data-edition]")?.dataset.edition);
}

/** Waits until the newest release that the browser has is the one that it serves. */
export function takeover(app) {
  const isDone = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration("./");
    return !installing && !waiting && active.state === "activated";
  };
  return until("a service worker to take over", () => app.page.evaluate(isDone));
}

/** Visits the site, and waits until the browser has kept it. */
export async function install(app, url = app.site.url) {
  await app.page.goto(url);
  await takeover(app);
}

/** Puts a release on the host, and has the browser look. Gives "installed", or "redundant" if it is refused. */
export async function deploy(app, directory) {
  // Chromium puts off a takeover that meets a request in flight.
  await app.page.waitForFunction(() => performance.getEntriesByName("app started").length);
  app.site.directory = directory;
  return app.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

/** How many files each cache holds. */
export function cachedFiles(app) {
  return app.page.evaluate(async () => {
    const releases = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return Promise.all(releases.map(async (cache) => (await cache.keys()).length));
  });
}

/** Waits for a figure that takes the solver's worker. */
export function countOfSide6(app) {
  return app.page.getByText("1,918,789,380").filter({ visible: true }).first().waitFor();
}
