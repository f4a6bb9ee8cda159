// Browsers that refuse things, and a monkey. MONKEY_STEPS and MONKEY_SEED change its run.

import assert from "node:assert/strict";
import { App } from "./app.js";
import { monkey } from "./monkey.js";
import { scenario } from "./scenario.js";
import { PHONE } from "./site.js";
import { until } from "./support.js";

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
  await app.click("Solve", "My game", "More", "Share");
  await app.says("#start=1&goal=1&jumps=4-1", "alert");
  await app.click("Puzzles", "Play", "More", "Review", "Close");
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

/** In the page: does to every text what a browser's Translate does, now and whenever one appears. */
function translate() {
  const translateAll = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((one) => one.data.trim() && !one.parentElement.closest("font, textarea"))) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  };
  new MutationObserver(translateAll).observe(document.body, { subtree: true, childList: true });
  translateAll();
}

scenario("a translated page reads the same as a plain one, whatever is done to it", async (app) => {
  const plain = new App(await app.page.context().browser().newPage(PHONE), app.site);
  const steps = [
    ...["Hole 4,", "Hole 1,", "Hint", "Undo", "Solve", "Pause", "Follow along", "Step forward", "More", "Review", "Close"],
    ...["Solutions", "List", "Explore", "Family 2", "Close", "Set up", "More settings", "From 0", "Close", "21 holes", "Move the flag", "Done"],
    ...["Puzzles", "Earlier days", "Previous month", "Learn", "Where the last", "Hole 1,", "Hole 5,", "Next", "Hole 4,", "Hole 1,", "Next"],
  ];
  const words = (tab) => tab.page.locator("main").textContent();
  await Promise.all([app.open(), plain.open()]);
  await app.page.evaluate(translate);
  for (const step of steps) {
    await Promise.all([app.click(step), plain.click(step)]);
    await until(`the same words after ${step}`, async () => (await words(app)) === (await words(plain)));
  }
  await plain.page.close();
});

scenario("games that are restored into nearly full storage leave room for a later win", async (app) => {
  await app.open("puzzle=2026-12-26");
  await app.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 8; key += 1) {
      try {
        localStorage.setItem(`other.${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    localStorage["other.0"] = localStorage["other.0"].slice(9_000);
  });
  const games = Array.from({ length: 400 }, (_, serial) => `game.${serial}.1 start=1&goal=1&jumps=4-1&help=none\n`);
  const buffer = Buffer.from(`peg-triangle-progress 2\n${games.join("")}score.2026-12-20 0\nend 401\n`);
  await app.page.getByLabel("Restore progress").setInputFiles({ name: "progress.txt", mimeType: "text/plain", buffer });
  await app.says("isn’t saved yet", "alert");
  await app.solve("1-6 7-2 10-3 13-4 4-1 1-6");
  await app.drawn();
  const keys = await app.page.evaluate(() => Object.keys(localStorage).join());
  for (const kept of ["score.2026-12-20", "score.2026-12-26", "game.399.1"]) assert.ok(keys.includes(kept), kept);
  assert.ok(!keys.includes("reserve"));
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

/** In the page, before it loads. */
function enlargeText() {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "24px"));
}

for (const [index, [width, height, hasLargeText]] of [[390, 660], [320, 568], [660, 390], [1280, 800], [390, 660, true]].entries()) {
  scenario(
    `whatever a monkey does at ${width}×${height}${hasLargeText ? " with large text" : ""}, the screen fits and the pegs settle to the link's`,
    async (app) => {
      if (hasLargeText) await app.page.context().addInitScript(enlargeText);
      await monkey(app, Number(process.env.MONKEY_STEPS ?? (index ? 200 : 300)), Number(process.env.MONKEY_SEED ?? 1) + index);
    },
    { ...PHONE, viewport: { width, height }, isMobile: width < 1_000 },
  );
}
