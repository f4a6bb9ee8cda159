// Browsers that refuse things, and a monkey. MONKEY_STEPS and MONKEY_SEED change its run.

import assert from "node:assert/strict";
import { monkey } from "./monkey.js";
import { scenario } from "./scenario.js";
import { PHONE } from "./site.js";

scenario("play goes on when storage, history and the clipboard are refused", async (app) => {
  await app.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    Object.assign(history, { pushState: refuse, replaceState: refuse });
  });
  await app.open();
  await app.play("4-1");
  await app.click("Solutions", "Play", "Copy link");
  await app.says("didn’t allow copying", "alert");
  await app.play("6-4");
  await app.says("12 pegs left");
});

scenario("a newer record is left alone, and full storage does no harm", async (app) => {
  await app.open();
  await app.page.evaluate(() => localStorage.setItem("peg-triangle", "version=2&new=thing"));
  await app.open();
  await app.play("4-1");
  assert.equal(await app.page.evaluate(() => localStorage.getItem("peg-triangle")), "version=2&new=thing");

  await app.page.evaluate(() => {
    localStorage.clear();
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.play("6-4");
  await app.says("12 pegs left");
});

scenario("an oversized link gives a message and a playable board", async (app) => {
  await app.open(`jumps=${"4-1,".repeat(100_000)}`);
  await app.says("over the limit", "alert");
  await app.play("4-1");
  await app.isAt("start=1&goal=1&jumps=4-1");
});

scenario(
  "the page says so when the app can't load",
  async (app) => {
    await app.page.route("**/*.wasm", (route) => route.abort());
    await app.page.goto(app.site.url);
    await app.says("couldn’t be loaded", "alert");
  },
  { ...PHONE, serviceWorkers: "block" },
);

scenario(
  "the page says so without JavaScript",
  async (app) => {
    await app.page.goto(app.site.url);
    assert.match(await app.page.locator("body").innerText(), /This game needs JavaScript/);
  },
  { ...PHONE, javaScriptEnabled: false },
);

scenario("whatever a monkey does, the pegs settle to the position in the link", (app) =>
  monkey(app, Number(process.env.MONKEY_STEPS ?? 600), Number(process.env.MONKEY_SEED ?? 1)),
);
