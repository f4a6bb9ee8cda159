// One visit in Safari's engine, at a phone's size. SCREENSHOTS names a folder for pictures of it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { FOLDER, serve } from "./site.js";
import { WebKit } from "./webkit.js";

const WIN = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13";

/** In the page: the jump that the arrow shows, such as "4-1". */
function hintedJump() {
  return document.querySelector("[aria-label*='arrow to']")?.getAttribute("aria-label").match(/\d+/g).join("-");
}

const skip = spawnSync("sh", ["-c", "command -v WebKitWebDriver"]).status !== 0 && "WebKitWebDriver is not on PATH";

test("in WebKit", { skip }, async (t) => {
  const [site, webkit] = [await serve(), new WebKit()];
  t.after(() => webkit.stop().finally(site.close));
  await webkit.start();

  /** @param {string} name @param {string} picture @param {() => Promise<void>} body */
  const step = (name, picture, body) => t.test(name, () => body().finally(() => webkit.screenshot(picture)));

  await step("the page downloads its wasm once", "start", async () => {
    await webkit.open(site.url);
    await webkit.waitFor("the service worker", () => Boolean(navigator.serviceWorker.controller));
    const firstLoad = site.requests.slice(0, site.requests.indexOf(`${FOLDER}service-worker.js`));
    assert.equal(firstLoad.filter((path) => path.endsWith(".wasm")).length, 1);
  });

  await step("a game is played to its last peg", "game", async () => {
    await webkit.open(`${site.url}#start=1&goal=13`);
    await webkit.evaluate(() => {
      window.animations = [];
      addEventListener("animationstart", (event) => window.animations.push(event.animationName));
    });
    await webkit.play(WIN);
    await webkit.shows("Solved!", "[role=status]");
    await webkit.waitFor("confetti", () => window.animations.includes("burst"));
  });

  await step("Solve plays a solution", "solve", async () => {
    await webkit.open(`${site.url}#start=1&goal=1`);
    await webkit.click("Solve");
    await webkit.shows("2 of 13", "[role=status]");
    await webkit.click("Pause");
  });

  await step("Solutions lists them all", "solutions", async () => {
    await webkit.open(`${site.url}#start=1&goal=1`);
    await webkit.click("Solutions");
    await webkit.shows("6,816");
    await webkit.shows("4-1", "[role=option]");
  });

  await step("a drawer opens from the menu", "families", async () => {
    await webkit.click("More", "Families");
    await webkit.shows("Family 8", "[role=dialog]");
  });

  await step("today's puzzle is solved by following Hint", "puzzle", async () => {
    await webkit.click("Puzzles", "Today");
    while (await webkit.evaluate(() => document.querySelector(".movable") !== null)) {
      while (!(await webkit.evaluate(hintedJump))) await webkit.click("Hint");
      await webkit.play(await webkit.evaluate(hintedJump));
    }
    await webkit.click("Puzzles");
    await webkit.shows("Solved with help", "[role=status]");
  });

  await step("the worker counts side 6", "worker", async () => {
    await webkit.open(`${site.url}#start=1&goal=1`);
    await webkit.evaluate(() => {
      window.Worker = class extends Worker {
        postMessage(message) {
          window.askedWorker = true;
          super.postMessage(message);
        }
      };
      location.hash = "side=6&view=solutions";
    });
    await webkit.shows("1,918,789,380");
    assert.ok(await webkit.evaluate(() => window.askedWorker));
  });

  await step("the page and its worker run with the server gone", "offline", async () => {
    site.close();
    await webkit.open(`${site.url}#side=6&goal=any&view=solutions`);
    await webkit.shows("43,419,942,138");
  });
});
