// The map under a finger, a mouse and the keys.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";
import { visit } from "./states.js";
import { until } from "./support.js";

/** A point of the drawing, by its share of the width and its level. */
async function pointAt(app, across, level) {
  const { x, y, width, height } = await app.map.locator(".map").boundingBox();
  return { x: x + across * width, y: y + (level / 13) * height };
}

/** Waits for the bead to come to rest within a few pixels of this point. */
function beadIsAt(app, point) {
  return until("the bead", async () => {
    const { x, y, width, height } = await app.page.locator(".bead").boundingBox();
    return Math.hypot(x + width / 2 - point.x, y + height / 2 - point.y) < 6;
  });
}

scenario(
  "a line that stops early has its jumps beside their own levels",
  async (app) => {
    await visit(app, "a wrong line on the board");
    await app.page.setViewportSize(DESKTOP.viewport);
    await app.drawn();
    const { y, height } = await app.page.locator(".levels li").nth(1).boundingBox();
    assert.ok(Math.abs(y + height / 2 - (await pointAt(app, 0, 1.5)).y) < 6);
  },
  { viewport: PHONE.viewport },
);

scenario("a finger drags the bead, the board follows, and Back undoes the whole drag", async (app) => {
  await app.open("solution=4211&step=3");
  const path = [];
  for (const [across, level] of [[0.5, 4], [0.4, 5], [0.3, 6], [0.2, 7]]) path.push(await pointAt(app, across, level));
  await app.swipe(...path);
  await app.page.waitForURL(/solution=\d+&step=7$/);
  await beadIsAt(app, path.at(-1));
  assert.equal(await app.page.getByRole("button", { name: /^Hole \d+, peg/ }).count(), 7);
  assert.equal(await app.page.evaluate(() => scrollY), 0);
  await app.page.goBack();
  await app.says("Solution 4,211 of 6,816. 616 solutions pass through here");
});

scenario("the thread follows a finger before the board does, and a release leaves a solution that matches", async (app) => {
  for (const filter of ["", "&moves=10"]) {
    await app.open(`view=solutions${filter}`);
    await app.settle();
    const path = await Promise.all([[0.5, 2], [0.4, 5], [0.3, 6]].map((place) => pointAt(app, ...place)));
    await app.page.mouse.move(path[0].x, path[0].y);
    await app.page.mouse.down();
    await app.page.waitForURL(/step=2(&|$)/);
    // With the clock stopped, the state is due no sample.
    await app.page.evaluate((now) => (Date.now = () => now), Date.now());
    for (const { x, y } of path) await app.page.mouse.move(x, y, { steps: 3 });
    await until("the bead", async () => (await app.page.locator(".bead").getAttribute("style")).endsWith(`--down:${Math.floor(6_000 / 13)}`));
    assert.doesNotMatch(app.page.url(), /step=6/);

    await app.page.mouse.up();
    await app.page.waitForURL(/step=6(&|$)/);
    const other = await app.newTab(new URL(app.page.url()).hash.slice(1));
    const thread = (tab) => tab.page.locator(".thread").getAttribute("d");
    await until("the solution's own thread", async () => (await thread(other)) === (await thread(app)));
    await other.click("List");
    await other.page.getByRole("option", { selected: true }).waitFor();
    await other.page.close();
  }
});

scenario("under each kind of filter the screen fits, and a tap chooses a match without moving the map", async (app) => {
  for (const [filter, width, height] of [["family=4", 390, 660], ["moves=10", 320, 568], ["opening=6-1,4-6", 390, 660]]) {
    await app.page.setViewportSize({ width, height });
    await app.open(`view=solutions&${filter}`);
    await app.page.locator(".lit").first().waitFor({ state: "attached" });
    const box = await app.map.boundingBox();
    assert.ok(box.height >= (height === 660 ? 330 : 220), `${filter}: the map is ${box.height} px high`);
    assert.ok(await app.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), filter);
    for (const [across, level] of [[0.1, 6], [0.9, 7], [0.3, 3], [0.7, 10]]) {
      const { x, y } = await pointAt(app, across, level);
      await app.page.touchscreen.tap(x, y);
      await app.page.waitForURL(new RegExp(`step=${level}(&|$)`));
      await app.says(/pass(es)? through here/);
      assert.deepEqual(await app.map.boundingBox(), box);
    }
  }
});

scenario(
  "a wide screen shows the board, the map and the list, which follows a click on the map",
  async (app) => {
    await app.open("view=solutions");
    const point = await pointAt(app, 0.9, 6);
    await app.page.mouse.click(point.x, point.y);
    await beadIsAt(app, point);
    await app.selects(Number(app.page.url().match(/solution=(\d+)/)[1]).toLocaleString("en"));
  },
  DESKTOP,
);

scenario(
  "the map is one tab stop, and a screen reader hears where each key leads",
  async (app) => {
    await app.open("solution=4211&step=5");
    await app.map.press("ArrowDown");
    await app.says("Solution 4,211 of 6,816. 48 solutions pass through here: 6 ways to arrive, times 8 ways to finish.");
    await app.map.press("ArrowLeft");
    await app.page.waitForURL((url) => url.hash.endsWith("step=6") && !url.hash.includes("=4211"));
    await app.map.press("ArrowRight");
    await app.says("48 solutions pass");
    assert.equal(await app.map.locator("[tabindex], button").count(), 0);
    await app.map.press("Enter");
    await app.page.waitForURL(/step=13$/);
  },
  DESKTOP,
);

scenario("the search runs, pauses and skips to its end, and a tap on its picture shows a sum", async (app) => {
  await app.open("lesson=search&page=2");
  await app.says("backtracking");
  await app.click("Run");
  await app.says("The first win came at visit 579");
  await app.click("Pause", "Skip to the end");
  await app.says("1,293,179 visits");
  await app.click("Next", "Remember positions", "Skip to the end");
  await app.says("10,307 visits, of only 3,016 positions");
  await app.click("Next");
  const start = await pointAt(app, 0.5, 0.2);
  await app.page.touchscreen.tap(start.x, start.y);
  await app.says("3,408 + 3,408 = 6,816");
});
