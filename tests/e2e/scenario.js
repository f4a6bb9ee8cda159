// A test that gets the built app in a fresh browser profile, and fails on any fault.
// PATIENCE_MS changes how long it waits for anything.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { App } from "./app.js";
import { DIST, PHONE, launch, serve } from "./site.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {string} name
 * @param {(app: App) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions & {host?: Parameters<typeof serve>[1], skip?: boolean}} options
 */
export function scenario(name, body, { host, skip, ...options } = PHONE) {
  test(name, { skip }, async (t) => {
    const site = await serve(DIST, host);
    const context = await browser.newContext(options);
    t.after(() => context.close().then(site.close));
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    const app = new App(await context.newPage(), site);
    await body(app);
    assert.deepEqual(app.faults, []);
  });
}
