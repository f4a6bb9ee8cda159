// One visit at a phone's size, in Safari's engine and in Firefox. SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX, WEBKIT, lacks } from "./engines.js";
import { FOLDER, serve } from "./site.js";
import { breakRendering } from "./support.js";
import { Browser } from "./webdriver.js";

const WIN = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13";

/** In the page: the jump that the arrow shows, such as "4-1". */
function hintedJump() {
  return document.querySelector("[aria-label*='arrow to']")?.getAttribute("aria-label").match(/\d+/g).join("-");
}

for (const engine of [WEBKIT, FIREFOX]) {
  test(`in ${engine.name}`, { skip: lacks(engine.driver) }, (t) => tour(t, new Browser(engine)));
}

/** @param {import("node:test").TestContext} t @param {Browser} browser */
async function tour(t, browser) {
  const site = await serve();
  t.after(() => browser.stop().finally(site.close));
  await browser.start();

  /** @param {string} name @param {string} picture @param {() => Promise<void>} body */
  const step = (name, picture, body) => t.test(name, () => body().finally(() => browser.screenshot(picture)));

  await step("the page downloads its wasm once", "start", async () => {
    await browser.open(site.url);
    await browser.waitFor("the service worker", () => Boolean(navigator.serviceWorker.controller));
    const firstLoad = site.requests.slice(0, site.requests.indexOf(`${FOLDER}service-worker.js`));
    assert.equal(firstLoad.filter((path) => path.endsWith(".wasm")).length, 1);
  });

  await step("a game is played to its last peg", "game", async () => {
    await browser.open(`${site.url}#start=1&goal=13`);
    await browser.evaluate(() => {
      window.animations = [];
      addEventListener("animationstart", (event) => window.animations.push(event.animationName));
    });
    await browser.play(WIN);
    await browser.shows("Solved!", "[role=status]");
    await browser.waitFor("confetti", () => window.animations.includes("burst"));
  });

  await step("a link to the game's first jumps opens the stored game", "stored", async () => {
    await browser.open(`${site.url}#start=4`);
    await browser.play("1-4");
    await browser.open(`${site.url}#start=1&goal=13&jumps=${WIN.split(" ")[0]}`);
    await browser.waitFor("the rest of its jumps", () => location.hash.endsWith("&step=1"));
  });

  await step("Solve plays a solution", "solve", async () => {
    await browser.open(`${site.url}#start=1&goal=1`);
    await browser.click("Solve");
    await browser.shows("That was solution 252", "[role=status]");
  });

  await step("Solutions draws and lists them all", "solutions", async () => {
    await browser.open(`${site.url}#start=1&goal=1`);
    await browser.click("Solutions");
    await browser.shows("Every solution starts from", "[role=status]");
    await browser.screenshot("map");
    await browser.click("List");
    await browser.shows("4-1", "[role=option]");
  });

  await step("Explore shows the families", "families", async () => {
    await browser.click("Explore");
    await browser.shows("Family 8", "[role=dialog]");
  });

  await step("today's puzzle is solved by following Hint", "puzzle", async () => {
    await browser.click("Puzzles");
    while (await browser.drawn().then(() => browser.evaluate(() => document.querySelector(".movable") !== null))) {
      const jump = await browser.evaluate(hintedJump);
      await (jump ? browser.play(jump) : browser.click("Hint"));
    }
    await browser.shows("with help", "[role=status]");
  });

  await step("the worker counts side 6", "worker", async () => {
    await browser.open(`${site.url}#start=1&goal=1`);
    await browser.evaluate(() => {
      window.Worker = class extends Worker {
        postMessage(message) {
          window.askedWorker = true;
          super.postMessage(message);
        }
      };
      location.hash = "side=6&view=solutions";
    });
    await browser.shows("1,918,789,380");
    assert.ok(await browser.evaluate(() => window.askedWorker));
  });

  await step("the page and its worker run with the server gone", "offline", async () => {
    site.close();
    await browser.open(`${site.url}#side=6&goal=any&view=solutions`);
    await browser.shows("43,419,942,138");
  });

  await step("a panic is reported", "panic", async () => {
    await browser.open(`${site.url}#start=1&goal=1`);
    await browser.evaluate(breakRendering);
    await browser.click("Hole 4,");
    await browser.shows("Your game is kept", "[role=alert]");
  });
}
