// Random taps, drags, keys, Back and Forward, pastes and changes of board.

import assert from "node:assert/strict";
import { App } from "./app.js";

const KEYS = ["Tab", "Enter", "Space", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "End", "Control+z", "Control+y"];
const TEXTS = ["4-1 6-4 1-6", "1-6 10-3", "a3-a1", "101011111111111", "4-1 4-1", "<b>", "77"];
const CHECK_EVERY = 100;

/**
 * @param {App} app
 * @param {number} steps
 * @param {number} seed
 */
export async function monkey(app, steps, seed) {
  const { page } = app;
  const below = (limit) => Math.floor(((seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff) * limit);
  const choose = (items) => items[below(items.length)];

  // Raw coordinates, so that nothing waits for an animation to end.
  const somewhereOn = (selector) =>
    page.evaluate(
      ([selector, index]) => {
        const all = [...document.querySelectorAll(selector)].filter((one) => !/Print|Count/.test(one.textContent));
        const element = all[index % all.length] ?? document.querySelector(".board");
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      },
      [selector, below(1_000)],
    );
  const tap = async (selector) => page.touchscreen.tap(...(await somewhereOn(selector)));
  const go = (way) => page.evaluate((way) => navigation[`canGo${way}`] && history.go(way === "Back" ? -1 : 1), way);

  const moves = [
    () => tap(".hole .focus"),
    () => tap(".movable .focus").then(() => tap(".landing .focus")),
    () => tap(".movable .focus").then(() => tap(".landing .focus")),
    () => tap("nav button"),
    () => tap(".stage :is(button, input, a)"),
    () => tap(".stage :is(button, input, a)"),
    () => tap(".panel :is(button, [role=option])"),
    () => tap(".panel :is(button, [role=option])"),
    () => page.keyboard.press(choose(KEYS)),
    () => go(choose(["Back", "Forward"])),
    async () => {
      await page.mouse.move(...(await somewhereOn(".movable .focus")));
      await page.mouse.down();
      await page.mouse.move(...(await somewhereOn(".hole .focus")), { steps: 2 });
      if (below(4) === 0) await page.keyboard.press(choose(KEYS));
      await page.mouse.move(...(await somewhereOn(".landing .focus")));
      await page.mouse.up();
    },
    async () => {
      await page.evaluate((text) => document.querySelectorAll("#paste, #go-to").forEach((field) => (field.value = text)), choose(TEXTS));
      await tap(".paste button, .go");
    },
  ];

  await app.open();
  const witness = new App(await page.context().newPage(), app.site);
  await page.bringToFront();
  for (let step = 1; step <= steps; step += 1) {
    await choose(moves)();
    if (step % CHECK_EVERY === 0) await check(app, witness);
  }
}

/** The pegs drawn in `app` are those that its link gives in a fresh page. */
async function check(app, witness) {
  await app.page.evaluate(() => [...document.querySelectorAll("button")].find((one) => one.textContent === "Pause")?.click());
  await settle(app);
  const link = new URL(app.page.url()).hash.slice(1);
  await witness.open(link);
  await settle(witness);
  await app.page.bringToFront();
  assert.deepEqual(await drawnPegs(app), await drawnPegs(witness), link);
  assert.equal(await witness.page.getByRole("alert").count(), 0, link);
  assert.deepEqual(app.faults, []);
}

async function settle({ page }) {
  await page.getByText("Working it out").first().waitFor({ state: "detached" });
  // Longer than a flight, and than the address may lag.
  await page.waitForTimeout(700);
}

function drawnPegs({ page }) {
  return page.locator(".peg").evaluateAll((pegs) => pegs.map((peg) => peg.getAttribute("transform")).sort());
}
