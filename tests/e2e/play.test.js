// Real pointers, the address bar, and the ways out of the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./scenario.js";
import { DESKTOP } from "./site.js";

const LAST = "6-1 13-6 15-13 12-14 10-3 4-13 14-12 11-13 3-8 1-4 7-2 13-4 4-1";

scenario(
  "a mouse drags a peg, and a drop elsewhere is no jump",
  async (app) => {
    await app.open();
    const { mouse } = app.page;
    for (const [from, to] of [[6, 15], [4, 1]]) {
      const [start, end] = [await app.centre(from), await app.centre(to)];
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x + 9, end.y + 9, { steps: 5 });
      await mouse.up();
    }
    assert.equal(await app.page.locator(".flying").count(), 0, "a dropped peg doesn't fly again");
    await app.play("6-4");
    await app.isAt("start=1&goal=1&jumps=4-1,6-4");
  },
  DESKTOP,
);

scenario("a finger taps and drags without scrolling the page", async (app) => {
  await app.open();
  await app.hole(4).tap();
  await app.hole(1).tap();
  const [start, end] = [await app.centre(13), await app.centre(4)];
  const touch = await app.page.context().newCDPSession(app.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const point of [await app.centre(8), end]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await app.isAt("start=1&goal=1&jumps=4-1,13-4");
  assert.equal(await app.page.evaluate(() => scrollY), 0);
});

scenario("a double click doesn't press the button that takes the first one's place", async (app) => {
  await app.open("jumps=4-1");
  await app.button("Solve").dblclick({ delay: 30 });
  await app.says("Jump 3 of 13");
  await app.button("My game").dblclick({ delay: 30 });
  await app.isAt("start=1&goal=1&jumps=4-1");
});

scenario("a reload loses nothing, and Back moves between views", async (app) => {
  await app.open();
  await app.play("4-1");
  await app.click("Solutions");
  await app.goTo("4211");
  await app.click("Step forward");
  await app.page.reload();
  await app.says("Solution 4,211 of 6,816. Jump 1");
  await app.click("Play");
  await app.play("6-4 1-6");
  await app.page.goBack();
  await app.isAt("start=1&goal=1&jumps=4-1,6-4,1-6&solution=4211&step=1");
  await app.page.goBack();
  await app.isAt("start=1&goal=1&jumps=4-1,6-4,1-6");
});

scenario("the list scrolls to its end, marks the current jump, and downloads", async (app) => {
  await app.open("view=solutions");
  await app.page.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await app.page.getByRole("option", { name: /^6,816/ }).click();
  await app.click("Step forward", "Step forward");
  assert.equal(await app.page.locator(".current").innerText(), "13-6");
  assert.ok((await app.page.getByRole("option").count()) < 40);

  const [download] = await Promise.all([app.page.waitForEvent("download"), app.click("Download")]);
  const lines = (await readFile(await download.path(), "utf8")).split("\n");
  assert.deepEqual([lines.length, ...lines.slice(-2)], [6_817, LAST, ""]);
});

scenario("a game from an edited position is copied, and pastes back", async (app) => {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => app.page.evaluate(() => navigator.clipboard.readText());
  await app.open("pegs=101011111111111&jumps=6-4");
  await app.click("Copy link");
  await app.says("Link copied");
  assert.equal(await clipboard(), app.page.url());
  await app.click("Copy as text");
  await app.says("Copied as text");

  await app.open("start=4&view=setup");
  await app.page.getByLabel("Paste").fill(await clipboard());
  await app.click("Load");
  await app.isAt("pegs=101011111111111&goal=any&jumps=6-4&step=0");
});

scenario("the longest solution prints on one page", async (app) => {
  for (const link of ["", "side=7"]) {
    await app.open(link);
    await app.click("Solve", "Pause");
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "Letter", landscape: true }]) {
      const pdf = await app.page.pdf({ ...paper, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      assert.equal(await app.page.locator(".card .frame").count(), link ? 27 : 14);
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
  }
});
