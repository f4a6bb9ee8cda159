// The four journeys, from a fresh visit. Once one has begun, only the green button and the board are pressed.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";

const TAUGHT = "4-1 6-4 7-2 1-4 15-6 3-10 12-5 14-12 11-13 13-6 10-3 4-6 6-1";
const MOST_PRESSES = 60;

/** Presses the one green button until `goal` is its label, and gives the number of presses. */
async function followGreen(app, goal) {
  const green = app.page.locator(".primary").filter({ visible: true });
  for (let presses = 0; ; presses += 1) {
    await app.settle();
    const label = (await green.textContent()).trim();
    if (label.startsWith(goal)) return presses;
    assert.ok(presses < MOST_PRESSES, `still at ${label}`);
    await green.press("Enter");
  }
}

for (const [name, device] of [["phone", PHONE], ["desktop", DESKTOP]]) {
  scenario(
    `on a ${name}, a diner follows the win, sees its card, and makes it from memory`,
    async (app) => {
      await app.open();
      await app.click("Win on my wooden board");
      await app.hole(1).click();
      await app.says("The bend, 1 of 4");
      assert.equal(await followGreen(app, "Practise from memory"), 14);
      await app.says("Empty hole: the top corner", "dialog");
      assert.ok((await app.page.locator(".drawer .diagram").first().boundingBox()).width >= 80);
      for (const tool of ["Print", "Share"]) await app.button(tool).click({ trial: true });
      await app.click("Practise from memory");
      await app.play(TAUGHT);
      await app.says("Done from memory!");
      assert.equal(await followGreen(app, "Try another hole"), 0);
    },
    device,
  );

  scenario(
    `on a ${name}, a daily player loses, wins, and shares the result`,
    async (app) => {
      await app.page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
      await app.page.clock.install({ time: new Date("2026-12-26T12:00:00") });
      await app.open();
      await app.click("Puzzles");
      await app.play("1-6 4-11 6-15 13-4");
      const board = await app.page.locator(".board").boundingBox();
      await app.page.locator(".primary").click();
      await app.play("1-6 7-2 10-3 13-4 4-1 1-6");
      await app.says("2 tries, without help");
      await app.button("Today 26 December 2026 Solved").waitFor();
      assert.deepEqual(await app.page.locator(".board").boundingBox(), board);
      await app.page.locator(".primary").click();
      const { text, url } = await (await app.page.waitForFunction(() => window.shared)).jsonValue();
      assert.match(`${text}\n${url}`, /^Peg Triangle, 26 December 2026 \(medium\)(\n.*){5}\nPegs left: 3 → 1\n.*\n.*#puzzle=2026-12-26$/);
    },
    device,
  );

  scenario(
    `on a ${name}, Solve leads to the 6,816`,
    async (app) => {
      await app.open();
      await app.click("Solve");
      await app.says("That was solution 252 of 6,816");
      await app.page.locator(".primary").click();
      await app.says("Solution 252 of 6,816");
      await app.map.waitFor();
    },
    device,
  );

  scenario(
    `on a ${name}, a teacher goes from trying every jump to checking a file`,
    async (app) => {
      await app.open();
      await app.click("Learn", "How a computer");
      let presses = await followGreen(app, "Remember positions");
      presses += await followGreen(app, "Next");
      await app.page.getByText("Not remembering: 1,293,179 visits").waitFor();
      await app.page.getByText("125 times fewer").waitFor();
      presses += await followGreen(app, "Check a file");
      await app.says("Lesson finished");
      await app.page.locator(".primary").click();
      await app.says("Written a solver?", "dialog");
      assert.ok(presses <= 48, `${presses} presses`);
    },
    device,
  );
}
