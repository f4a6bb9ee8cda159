// The daily puzzle under a moved clock, and progress carried to another browser.

import assert from "node:assert/strict";
import { App } from "./app.js";
import { scenario } from "./scenario.js";
import { PHONE } from "./site.js";

const AUCKLAND = { ...PHONE, timezoneId: "Pacific/Auckland" };
const noonOn = (day) => new Date(`2026-12-${day}T12:00:00+13:00`);
/** A win in the puzzle of 26 December 2026. */
const BOXING_DAY = "1-6 7-2 10-3 13-4 4-1 1-6";

/** @param {App} app @param {string} text */
function restore(app, text) {
  return app.page.getByLabel("Restore progress").setInputFiles({ name: "progress.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

scenario(
  "three days are played, a missed one is made up, and all four reach another browser",
  async (app) => {
    await app.page.addInitScript(() => Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.askedToPersist = true) } }));
    await app.page.clock.install({ time: noonOn(26) });
    await app.open("view=puzzles");
    await app.solve(BOXING_DAY);
    assert.ok(await app.page.evaluate(() => window.askedToPersist));
    for (const day of [27, 29]) {
      await app.page.clock.setSystemTime(noonOn(day));
      await app.open();
      await app.page.waitForURL(new RegExp(`puzzle=2026-12-${day}`));
      await app.solve();
    }
    await app.click("Next puzzle: yesterday");
    await app.page.getByRole("heading", { name: "Puzzle of 28 December 2026" }).waitFor();
    await app.solve();
    const file = await app.download("Save my progress");

    const other = new App(await app.page.context().browser().newPage(AUCKLAND), app.site);
    await other.page.clock.install({ time: noonOn(29) });
    await other.open("view=puzzles");
    await restore(other, file.slice(0, -9));
    await other.says("cut short", "alert");
    await restore(other, "x".repeat(2_000_001));
    await other.says("over the limit of 2 MB", "alert");
    await restore(other, `\ufeff${file.replaceAll("\n", "\r\n")}`);
    await other.says("restored");
    await other.page.locator(".panel .notice", { hasText: "restored" }).waitFor();
    const marked = await other.page.getByRole("button", { name: /2026 Solved/ }).evaluateAll((days) => days.map((day) => day.ariaLabel));
    assert.deepEqual(marked, ["Sat 26 December 2026 Solved", ...["Sun 27", "Mon 28", "Today 29"].map((day) => `${day} December 2026 Solved with help`)]);
    await other.page.close();
  },
  AUCKLAND,
);

scenario(
  "a page that stays open gets the next day's puzzle at local midnight",
  async (app) => {
    await app.page.clock.install({ time: new Date("2026-12-26T23:50:00+13:00") });
    await app.open("view=puzzles");
    await app.solve(BOXING_DAY);
    await app.page.clock.fastForward("11:00");
    await app.page.waitForURL(/puzzle=2026-12-27&view=puzzles/);
  },
  AUCKLAND,
);
