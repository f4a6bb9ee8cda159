// Accessibility and layout, in every view and state.

import assert from "node:assert/strict";
import axe from "axe-core";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";

/** A link, and the buttons to press there. */
const STATES = [
  [""],
  ["", "Help"],
  ["start=99"],
  ["jumps=4-1,9-2", "Show counts", "Hint"],
  ["jumps=4-1,13-4,10-8,7-9,6-13,1-6"],
  ["solution=7&step=3&view=play"],
  ["solution=7&view=play&slips=1", "Peek"],
  ["solution=4211&step=4"],
  ["solution=1&opening=4-1", "Filter"],
  ["view=solutions", "Families"],
  ["view=solutions", "About"],
  ["view=solutions", "Take away"],
  ["start=4&goal=1&view=setup", "Goal"],
  ["view=setup", "Edit pegs", "Load"],
  ["side=6&goal=any&solution=43419942138"],
  ["side=7&view=solutions"],
];

const SCREENS = {
  "a small phone": { ...PHONE, viewport: { width: 320, height: 640 } },
  "a dark desktop": { ...DESKTOP, colorScheme: "dark" },
  "a desktop at 200% zoom, with forced colours": { viewport: { width: 640, height: 400 }, forcedColors: "active" },
};

for (const [name, options] of Object.entries(SCREENS)) {
  scenario(
    `on ${name}, axe finds nothing and nothing scrolls sideways`,
    async (app) => {
      for (const [link, ...buttons] of STATES) {
        await app.open(link);
        await app.click(...buttons);
        await app.page.getByText(/Working it out|Counting…/).first().waitFor({ state: "detached" });
        await app.page.evaluate(axe.source);
        const violations = await app.page.evaluate(async () => {
          const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
          return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        });
        assert.deepEqual(violations, [], `${link} ${buttons}`);
        assert.equal(await app.page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
      }
    },
    { ...options, reducedMotion: "reduce" },
  );
}

scenario("the main buttons fit a phone, are large enough, and stay put", async (app) => {
  const boxes = () => app.page.locator(".board, .buttons button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await app.open("jumps=4-1,9-2");
  const before = await boxes();
  assert.ok(before.every(({ width, height, bottom }) => width >= 44 && height >= 44 && bottom <= 660));
  for (const button of ["Solve", "Go back and solve"]) {
    await app.click(button);
    assert.deepEqual(await boxes(), before);
  }
});

scenario("the possible goals keep clear of the controls, and no jump is split across lines", async (app) => {
  await app.open("start=4&goal=1&view=setup");
  const [goals, controls] = [await app.page.locator(".goals").boundingBox(), await app.page.locator(".controls").boundingBox()];
  assert.ok(goals.y + goals.height + 4 <= controls.y);
  await app.open("jumps=4-1,13-4,10-8,7-9,6-13,1-6");
  const lines = await app.page.locator(".keeping").evaluateAll((jumps) => jumps.map((jump) => jump.getClientRects().length));
  assert.deepEqual(lines, [1, 1, 1, 1]);
});

scenario(
  "Solve and the list work by keyboard alone, and the focus is never lost",
  async (app) => {
    const { keyboard } = app.page;
    const focused = () => app.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const press = async (name, key = "Enter") => {
      for (let tabs = 0; (await focused()) !== name; tabs += 1) {
        assert.ok(tabs < 60, `${name} can't be reached`);
        await keyboard.press("Tab");
      }
      await keyboard.press(key);
      assert.notEqual(await app.focusedTag(), "BODY", `after ${name}`);
    };
    await app.open("jumps=4-1,9-2");
    for (const name of ["Solve", "Go back and solve", "Pause"]) await press(name);
    await press("Jump", "End");
    await app.says("one peg left");
    for (const name of ["My game", "Solutions", "Filter", "Back to the list"]) await press(name);
    await keyboard.press("Tab");
    await app.page.getByRole("listbox").press("End");
    await keyboard.press("ArrowUp");
    await app.page.getByRole("option", { name: /^6,815/, selected: true }).waitFor();
  },
  DESKTOP,
);

scenario("the focus survives an action that interrupts a slow render", async (app) => {
  await app.open("jumps=4-1,9-2");
  await app.click("Solve");
  await app.button("Go back and solve").evaluate(async (offer) => {
    let now = Date.now();
    Date.now = () => (now += 20);
    offer.focus();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true });
      offer.click();
    });
    document.querySelector(".buttons .primary").click();
  });
  assert.notEqual(await app.focusedTag(), "BODY");
});
