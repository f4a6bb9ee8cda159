// Every state at every size, looking for text and controls that overlap or are clipped.

import assert from "node:assert/strict";
import { collisions } from "./collisions.js";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";
import { STATES, visit } from "./states.js";

const SCREENS = [[320, 568], [390, 660], [660, 390], [667, 375], [844, 390], [768, 1024], [1280, 800]];
const TEXT_SIZES = ["100%", "150%"];
const FULL_OF_JUMPS = ["counts on side 6", "the review", "a filtered list", "a list of billions", "Explore"];

for (const [notation, states] of [["From 1", Object.keys(STATES)], ["From 0", FULL_OF_JUMPS], ["a1, a2", FULL_OF_JUMPS]]) {
  scenario(
    `nothing overlaps or is clipped, with holes named ${notation}`,
    async (app) => {
      const found = [];
      for (const state of states) {
        await app.page.setViewportSize(PHONE.viewport);
        await visit(app, state, notation === "From 1" ? undefined : notation);
        for (const textSize of TEXT_SIZES) {
          await app.page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
          for (const [width, height] of SCREENS) {
            await app.page.setViewportSize({ width, height });
            await app.drawn();
            const faults = new Set(await app.page.evaluate(collisions));
            if (faults.size) found.push(`${state}, ${width}×${height}, ${textSize}: ${[...faults].slice(0, 3).join("; ")}`);
          }
        }
      }
      assert.equal(found.join("\n"), "");
    },
    { viewport: PHONE.viewport, reducedMotion: "reduce" },
  );
}

scenario("on a phone the board and the toolbar fit, are large enough, and hold still", async (app) => {
  const boxes = () => app.page.locator(".board, .toolbar .button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await app.open("jumps=4-1,13-4,10-8,7-9,6-13");
  const before = await boxes();
  assert.equal(before.length, 4);
  assert.ok(before.every(({ width, height, bottom }) => width >= 44 && height >= 44 && bottom <= PHONE.viewport.height));
  for (const button of ["Hint", "Solve", "Win from", "Pause", "My game"]) {
    await app.click(button);
    await app.settle();
    assert.deepEqual(await boxes(), before, `after ${button}`);
  }
});

scenario("where Solutions has no list, the board keeps its size and the tools fit under it", async (app) => {
  for (const link of ["puzzle=2026-12-26", "puzzle=strand-8", "side=7", "start=1&goal=5"]) {
    await app.open(`${link}&view=solutions`);
    await app.settle();
    assert.ok((await app.page.locator(".board").boundingBox()).width > 350, link);
    assert.ok(await app.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), link);
  }
});

/** In the page: how many rows these elements stand in. */
function rowsOf(elements) {
  const boxes = elements.map((one) => one.getBoundingClientRect()).sort((a, b) => a.bottom - b.bottom);
  let [rows, floor] = [0, -Infinity];
  for (const { top, bottom } of boxes) if (top >= floor - 1) [rows, floor] = [rows + 1, bottom];
  return rows;
}

scenario("each screen of a phone has two rows of controls at most, and ten controls besides its lists", async (app) => {
  const controls = app.page.locator("main :is(button, input, select, textarea):not(.week *, .days *, .drawer-body *, .puzzles .panel *, .puzzle .panel *)");
  const under = app.page.locator(":is(.controls, .solutions) :is(.button, input):not(.alert *, .drawer *)");
  const rowCounts = new Set();
  for (const state of Object.keys(STATES).filter((name) => !/menu|month/.test(name))) {
    await visit(app, state);
    const count = await controls.filter({ visible: true }).count();
    const rowCount = await under.filter({ visible: true }).evaluateAll(rowsOf);
    assert.ok(count >= 1 && count <= 10, `${count} controls in ${state}`);
    assert.ok(rowCount <= 2, `${rowCount} rows in ${state}`);
    rowCounts.add(rowCount);
  }
  assert.deepEqual([...rowCounts].sort(), [0, 1, 2]);
});

scenario("the search's toolbar is one row, and no label in it takes more than two lines", async (app) => {
  await visit(app, "a search's end");
  for (const width of [320, 390]) {
    await app.page.setViewportSize({ width, height: 660 });
    const lines = await app.page.locator(".toolbar .label > span").evaluateAll((all) => all.map((one) => one.getClientRects().length));
    assert.equal(Math.max(...lines.slice(1)), 2, `${width} px`);
    assert.equal(await app.page.locator(".toolbar .button").evaluateAll(rowsOf), 1, `${width} px`);
  }
});

scenario(
  "on a wide screen the board has one size and one place, as large as the height allows",
  async (app) => {
    for (const [width, height] of [[1280, 800], [1920, 1080]]) {
      const boxes = new Set();
      for (const state of ["a new game", "a lost game", "a paused line", "Puzzles", "a solved daily", "Set up's flag", "the win", "the review", "a card"]) {
        await app.page.setViewportSize(PHONE.viewport);
        await visit(app, state);
        await app.page.setViewportSize({ width, height });
        const box = await app.page.locator(".board").boundingBox();
        assert.ok(box.height > 0.8 * height, `${box.height} px in ${state}`);
        boxes.add(JSON.stringify(box));
      }
      assert.equal(boxes.size, 1, [...boxes].join());
    }
  },
  { viewport: PHONE.viewport },
);

scenario(
  "a result has at most six controls on its screen, and one of them is green",
  async (app) => {
    const controls = app.page.locator("main :is(button, input):not(.week *)").filter({ visible: true });
    for (const state of ["a won game", "a lost game", "someone else's game", "a solved daily", "a lost daily"]) {
      await app.page.setViewportSize(PHONE.viewport);
      await visit(app, state);
      for (const { viewport } of [PHONE, DESKTOP]) {
        await app.page.setViewportSize(viewport);
        const count = await controls.evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().top < innerHeight - 16).length);
        assert.ok(count >= 4 && count <= 6, `${count} controls in ${state}`);
        assert.equal(await app.page.locator(".primary").count(), 1, state);
      }
    }
  },
  { viewport: PHONE.viewport },
);

scenario("a puzzle's board keeps its size at the result that has the most words", async (app) => {
  const boxOf = (state) => visit(app, state).then(() => app.page.locator(".board").boundingBox());
  assert.deepEqual(await boxOf("a solved daily"), await boxOf("Puzzles"));
});

scenario("the tabs stay whole and apart on a narrow or zoomed screen, with large text", async (app) => {
  await app.open();
  await app.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const width of [195, 280, 320, 390]) {
    await app.page.setViewportSize({ width, height: 660 });
    const words = await app.page.locator("header :is(h1, button)").evaluateAll((all) =>
      all.map((one) => {
        const range = new Range();
        range.selectNodeContents(one);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    assert.ok(words.every(({ right }, at) => right + 4 <= (words[at + 1]?.left ?? width)), `${width} px`);
  }
});

scenario("a drawer fades out in browsers that know masks only by their prefix", async (app) => {
  const page = await app.page.request.get(app.site.url);
  const masks = (await page.text()).match(/(-webkit-)?mask-image/g);
  assert.equal(2 * masks.filter((name) => name.startsWith("-")).length, masks.length);
});

scenario(
  "on a wide screen Solutions has its tools out, with nothing to open first",
  async (app) => {
    await app.open("view=solutions");
    for (const name of ["Shortest", "Download"]) await app.button(name).click({ trial: true });
    for (const name of ["Go to solution", "Check a file"]) await app.page.getByLabel(name).click({ trial: true });
    const tops = await app.page.locator(".bar > :is(.button, .menu)").evaluateAll((all) => all.map((one) => one.offsetTop));
    assert.deepEqual(tops, Array(5).fill(tops[0]));
    await app.check("4-1 6-4");
    await app.page.getByRole("dialog").waitFor();
    assert.equal(await app.page.getByLabel("Check a file").count(), 1);
  },
  DESKTOP,
);
