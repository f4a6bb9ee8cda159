// Random taps, drags, keys, pastes, files, Back and Forward and reloads, in two tabs.

import assert from "node:assert/strict";
import { App } from "./app.js";
import { collisions } from "./collisions.js";
import { until } from "./support.js";
import { outOfView } from "./view.js";

const KEYS = ["Tab", "Enter", "Space", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "End", "Control+z", "Control+y"];
const TEXTS = ["4-1 6-4 1-6", "1-6 10-3", "a3-a1", "101011111111111", "4-1 4-1", "4-1 6-4\n4-1 6-4\n6-1 6-1", "<b>", "77"];
const CHECK_EVERY = 100;

/** In the page: the middle of one of the visible elements that match, or of the board. */
function centreOfOne([selector, index]) {
  const isSlow = (element) => location.hash.includes("side=7") && /^(Count|Explore|Shortest)/.test(element.textContent);
  const all = [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }) && !isSlow(one));
  const element = all[index % all.length] ?? document.querySelector("main");
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {App} first
 * @param {number} steps
 * @param {number} seed
 */
export async function monkey(first, steps, seed) {
  const below = (limit) => Math.floor(((seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff) * limit);
  const choose = (items) => items[below(items.length)];

  await first.open();
  const tabs = [first, await first.newTab()];
  for (const { page } of tabs) page.on("filechooser", () => {});
  // A tab in the background takes its input slowly.
  let { page } = tabs.at(-1);

  // Raw coordinates, so that nothing waits for an animation to end.
  const somewhereOn = (selector) => page.evaluate(centreOfOne, [selector, below(1_000)]);
  const tap = async (selector) => page.touchscreen.tap(...(await somewhereOn(selector)));
  const go = (way) => page.evaluate((way) => navigation[`canGo${way}`] && navigation[way.toLowerCase()]().finished.then(() => {}, () => {}), way);
  const drag = async () => {
    await page.mouse.move(...(await somewhereOn(".movable .focus")));
    await page.mouse.down();
    await page.mouse.move(...(await somewhereOn(".hole .focus")), { steps: 2 });
    if (below(4) === 0) await page.keyboard.press(choose(KEYS));
    await page.mouse.move(...(await somewhereOn(".landing .focus")));
    await page.mouse.up();
  };
  const type = (text) =>
    page.evaluate((text) => {
      const field = document.querySelector("textarea, [type=text]");
      if (field) field.value = text;
      for (const name of ["input", "change"]) field?.dispatchEvent(new Event(name, { bubbles: true }));
    }, text);
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "output.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, text);

  const weighted = [
    [4, () => tap(".hole .focus")],
    [12, () => tap(".movable .focus").then(() => tap(".landing .focus"))],
    [3, drag],
    [4, () => tap("header button")],
    [2, () => tap("button.heading, .corner button, .calendar button")],
    [12, () => tap(".controls :is(button, input)")],
    [10, () => tap(".panel :is(button, summary, [role=option], .map-control)")],
    [5, () => tap(".menu > button").then(() => tap(".menu-items button"))],
    [5, () => page.keyboard.press(choose(KEYS))],
    [3, () => type(choose(TEXTS)).then(() => tap("textarea + button, [type=text]"))],
    [1, () => drop(choose(TEXTS))],
    [3, () => go(choose(["Back", "Forward"]))],
    [1, () => page.reload().then(() => page.getByRole("navigation").first().waitFor())],
    [1, () => ({ page } = choose(tabs)).page.bringToFront()],
  ];
  const moves = weighted.flatMap(([weight, move]) => Array(weight).fill(move));

  const witness = new App(await first.page.context().browser().newPage(), first.site);
  for (let step = 1; step <= steps; step += 1) {
    await choose(moves)();
    await checkFit(tabs.find((tab) => tab.page === page));
    if (step % CHECK_EVERY === 0) await check(tabs.find((tab) => tab.page === page), witness);
  }
  await witness.page.close();
}

/** The toolbar is on the first screen, what has changed or opened is in view, and no text is clipped or too small. */
async function checkFit(app) {
  await app.drawn();
  const cutShort = (await app.page.evaluate(collisions)).filter((fault) => /clipped|spills|off the screen|too small|below the fold/.test(fault));
  assert.deepEqual([...(await app.page.evaluate(outOfView)), ...cutShort], [], app.page.url());
}

/** The pegs drawn in `app` are those that it names, and those that its link gives in another browser. */
async function check(app, witness) {
  await app.settle();
  await app.page.evaluate(() => [...document.querySelectorAll("button")].find((one) => one.textContent === "Pause")?.click());
  const drawn = () => places(app, ".peg:not(.taken, .away)");
  await app.drawn();
  assert.deepEqual(await drawn(), await places(app, ".hole[aria-label*=', peg']"), app.page.url());
  assert.deepEqual(app.faults, [], app.page.url());

  // The address may lag a moment behind the board.
  await until("a link that gives the same pegs", async () => {
    const link = new URL(app.page.url()).hash.slice(1);
    await witness.open(link);
    await witness.settle();
    const offer = witness.button("Show the link’s jumps");
    if (!/[&#]puzzle=.*solution/.test(link) && (await offer.count())) await offer.press("Enter").then(() => witness.settle());
    assert.equal(await witness.page.getByRole("alert").count(), 0, link);
    await witness.page.evaluate(() => localStorage.clear());
    // A link doesn't hold a lesson's jumps, Set up's tool, or whether answers were asked for or counted.
    if (!/lesson=|view=(learn|setup)|(side=7|puzzle=).*solution/.test(link)) assert.deepEqual(await places(witness, ".peg:not(.taken, .away)"), await drawn(), link);
    return true;
  });
}

function places({ page }, selector) {
  return page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute("transform")).sort());
}
