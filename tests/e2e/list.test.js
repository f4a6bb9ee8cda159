// The list of solutions, which draws only the rows in view.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { DESKTOP } from "./site.js";
import { until } from "./support.js";

/** In the page: the rows that are wholly in view. */
function rowsInView(list) {
  const { top, bottom } = list.getBoundingClientRect();
  const isInView = (row) => row.getBoundingClientRect().top >= top - 1 && row.getBoundingClientRect().bottom <= Math.min(bottom, innerHeight) + 1;
  return [...list.querySelectorAll("[role=option]")].filter(isInView).map((row) => Number(row.ariaPosInSet));
}

scenario("a phone's list shows the board, at most 10 controls and at least 5 rows", async (app) => {
  await app.open("view=solutions");
  await app.click("List");
  await app.selects("1");
  const controls = await app.page.locator("main :is(button, input, select)").filter({ visible: true }).count();
  assert.ok(controls <= 10, `${controls} controls`);
  await until("five rows", async () => (await app.page.getByRole("listbox").evaluate(rowsInView)).length >= 5);
});

scenario("the list scrolls to its end, and marks the jump on the board", async (app) => {
  await app.open("view=solutions");
  await app.click("List");
  await app.selects("1");
  await app.page.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await app.page.getByRole("option", { name: /^6,816/ }).click();
  await app.click("Step forward", "Step forward");
  await app.page.locator(".current", { hasText: "13-6" }).waitFor();
  assert.ok((await app.page.getByRole("option").count()) < 40);
});

scenario("Go to brings a row to the middle, and is ready for the next number", async (app) => {
  await app.open("view=solutions&list=1");
  await app.goTo("4,211");
  await app.selects("4,211");
  const list = app.page.getByRole("listbox");
  const isCentred = () => list.evaluate(rowsInView).then((rows) => rows[0] + rows.at(-1) === 2 * 4_211);
  await until("the row to be in the middle", isCentred);
  await list.evaluate((list) => list.scrollTo(0, 0));
  await app.page.getByRole("option", { name: /^1 / }).waitFor();
  await app.goTo("4,211");
  await until("the row to come back", isCentred);

  await app.page.keyboard.type("77\n");
  await app.selects("77");
  await app.goTo("7a7");
  await app.says("is not a solution’s number", "alert");
  assert.equal(await app.page.getByLabel("Go to solution").inputValue(), "7a7");
});

scenario("a list that was covered has rows in view, even with no solution on the board", async (app) => {
  await app.open("solution=4211&list=1");
  await app.selects("4,211");
  await app.click("Explore", "8 pegs left", "Close");
  await until("five rows", async () => (await app.page.getByRole("listbox").evaluate(rowsInView)).length >= 5);
});

scenario("leaving Go to is as good as Enter, unless it is blank", async (app) => {
  await app.open("view=solutions");
  const field = app.page.getByLabel("Go to solution");
  for (const text of ["252", " "]) {
    await field.fill(text);
    await field.blur();
    await app.settle();
    await app.says("Solution 252 of");
    assert.equal(await app.page.getByRole("alert").count(), 0);
  }
});

scenario(
  "a screen reader is told the list's length, and the row that the keys have reached",
  async (app) => {
    await app.open("view=solutions&opening=6-1");
    await app.selects("3,409");
    const list = app.page.getByRole("listbox");
    for (const [key, number, place] of [["End", "6,816", "3408"], ["ArrowUp", "6,815", "3407"], ["Home", "3,409", "1"], ["PageDown", "3,419", "11"]]) {
      await list.press(key);
      await app.selects(number);
      await app.drawn();
      const active = await list.evaluate((list) => {
        const { ariaPosInSet, ariaSetSize, ariaSelected } = document.getElementById(list.getAttribute("aria-activedescendant"));
        return [ariaPosInSet, ariaSetSize, ariaSelected];
      });
      assert.deepEqual(active, [place, "3408", "true"]);
    }
  },
  DESKTOP,
);
