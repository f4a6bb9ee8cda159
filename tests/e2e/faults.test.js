// Browsers that refuse things, and a monkey. MONKEY_STEPS and MONKEY_SEED change its run.

import assert from "node:assert/strict";
import { monkey } from "./monkey.js";
import { scenario } from "./scenario.js";
import { PHONE } from "./site.js";

scenario("play goes on when storage, history, the clipboard and the wake lock are refused", async (app) => {
  await app.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    for (const name of ["clipboard", "wakeLock"]) Object.defineProperty(navigator, name, { value: undefined });
    Object.assign(history, { pushState: refuse, replaceState: refuse });
  });
  await app.open();
  await app.play("4-1");
  await app.click("Solve", "My game", "More", "Copy link");
  await app.says("didn’t allow copying", "alert");
  await app.click("Puzzles", "Today", "Undo");
  await app.play("6-4");
  await app.says("6 over 5 to 4");
});

scenario("full storage keeps what it had, and play goes on", async (app) => {
  await app.open();
  await app.play("4-1");
  await app.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.play("6-4");
  await app.says("6 over 5 to 4");
  await app.open();
  await app.says("4 over 2 to 1");
});

scenario("an oversized link gives a message and a playable board", async (app) => {
  await app.open(`jumps=${"4-1,".repeat(100_000)}`);
  await app.says("over the limit", "alert");
  await app.play("4-1");
  await app.isAt("start=1&goal=1&jumps=4-1");
});

scenario(
  "the page says so without JavaScript",
  async (app) => {
    await app.page.goto(app.site.url);
    assert.match(await app.page.locator("body").innerText(), /This game needs JavaScript/);
  },
  { ...PHONE, javaScriptEnabled: false },
);

scenario("whatever a monkey does, the pegs settle to the position in the link", (app) =>
  monkey(app, Number(process.env.MONKEY_STEPS ?? 300), Number(process.env.MONKEY_SEED ?? 1)),
);
