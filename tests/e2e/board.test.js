// Real fingers, mice and keys on the board, and double taps on the buttons around it.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";
import { until } from "./support.js";

const WIN = "4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13 13-6 3-10 15-6 6-4 4-1";
const scrolled = (app) => app.page.evaluate(() => scrollY);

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
    await app.says("4 over 2 to 1");
    assert.equal(await app.page.locator(".flying").count(), 0, "a dropped peg doesn't fly again");
    await app.play("6-4");
    await app.isAt("start=1&goal=1&jumps=4-1,6-4");
  },
  DESKTOP,
);

scenario(
  "a right click during a drag puts the peg back",
  async (app) => {
    await app.open();
    const [{ mouse }, start, end] = [app.page, await app.centre(4), await app.centre(1)];
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 5 });
    await mouse.down({ button: "right" });
    await mouse.up({ button: "right" });
    await mouse.up();
    await app.play("6-1");
    await app.isAt("start=1&goal=1&jumps=6-1");
  },
  DESKTOP,
);

scenario("a finger drags a peg without scrolling, and a swipe beside the triangle scrolls", async (app) => {
  await app.open("puzzle=1-to-1");
  await app.swipe(await app.centre(4), await app.centre(2), await app.centre(1));
  await app.button("Hole 1, peg").waitFor();
  assert.equal(await scrolled(app), 0);

  const { y } = await app.centre(4);
  await app.swipe(...[0, 30, 60, 90].map((way) => ({ x: 25, y: y - way })));
  await until("the page to scroll", () => scrolled(app));
});

scenario("fast play on a slow phone loses no jump, nor does a tap just after a flick", async (app) => {
  await app.open();
  const holes = [];
  for (const number of WIN.split(/[ -]/)) holes.push(await app.centre(Number(number)));
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let index = 0; index < holes.length; index += 2) {
    const [from, to] = holes.slice(index);
    if (index % 6 === 0) await app.swipe(from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to);
    else for (const { x, y } of [from, to]) await app.page.touchscreen.tap(x, y);
  }
  await app.says("Solved!");
});

scenario(
  "the board's keys play a jump, and none of them scrolls the page",
  async (app) => {
    await app.open("lesson=thumb");
    await app.page.evaluate(() => {
      window.unprevented = [];
      addEventListener("keydown", (event) => event.defaultPrevented || window.unprevented.push(event.key));
    });
    await app.hole(1).focus();
    for (const key of ["End", "ArrowUp", "Home", "ArrowDown", "ArrowRight", "ArrowRight", "Space", "Escape", "Enter", "Home", "Space"]) {
      await app.page.keyboard.press(key);
    }
    await app.button("Hole 4, empty").waitFor();
    assert.deepEqual(await app.page.evaluate(() => window.unprevented), []);

    await app.page.keyboard.press("Control+z");
    await app.button("Hole 4, peg").waitFor();
    await app.page.keyboard.press("Control+Shift+z");
    await app.button("Hole 4, empty").waitFor();
  },
  { viewport: PHONE.viewport },
);

scenario("a line plays to its end, and the arrow keys and the slider step through it", async (app) => {
  await app.open();
  await app.click("Solve");
  await app.page.getByLabel("Pace").selectOption("Fastest");
  await app.says("That was solution");
  await app.page.keyboard.press("ArrowLeft");
  await app.says("Jump 13 of 13");
  await app.page.getByRole("slider").fill("3");
  await app.says("Jump 4 of 13");
}, DESKTOP);

scenario(
  "Space pauses a Solve that the keyboard began, and Ctrl+Z works on a Russian layout",
  async (app) => {
    await app.open("jumps=4-1");
    await app.button("Solve").press("Enter");
    await app.button("Pause").waitFor();
    await app.page.keyboard.press("Space");
    await app.button("Watch").waitFor();

    await app.click("My game");
    await app.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true })));
    await app.button("Hole 1, empty").waitFor();
  },
  DESKTOP,
);

scenario("a wooden board is copied with a swipe and a tap, and followed to a win", async (app) => {
  await app.open();
  await app.click("Win on my wooden board", "Copy my board");
  const path = [];
  for (const hole of [11, 14, 10, 8]) path.push(await app.centre(hole));
  await app.swipe({ x: path[0].x - 16, y: path[0].y }, ...path);
  await app.hole(4).tap();
  await app.click("Show the way");
  await app.page.waitForURL(/#pegs=000100011111110&/);
  for (let jump = 1; jump <= 7; jump += 1) await app.says(`Jump ${jump} of 7`).then(() => app.click("Step forward"));
  await app.says("Done. One peg");
});

scenario("whatever takes a touch on the board or the map is a box that says what the touch may do", async (app) => {
  await app.open("view=solutions");
  for (const part of [app.page.getByRole("group", { name: "Board" }), app.map]) {
    const style = await part.evaluate((box) => [getComputedStyle(box).pointerEvents, getComputedStyle(box).touchAction]);
    assert.deepEqual(style, ["auto", "pinch-zoom"]);
  }
});

/** Two taps in one place, whatever the first puts there. */
async function doubleTap(app, start) {
  // Work that is still to be drawn may move the button after its place is taken.
  await app.button(start).waitFor();
  await app.settle();
  await app.button(start).scrollIntoViewIfNeeded();
  const { x, y } = await app.centre(start);
  await app.page.touchscreen.tap(x, y);
  await app.drawn();
  await app.page.touchscreen.tap(x, y);
  await app.drawn();
}

/** Stamps every click as if it came 100 ms after the last, however busy the machine is. */
function steadyTaps() {
  let time = 0;
  addEventListener("click", (click) => Object.defineProperty(click, "timeStamp", { value: (time += 100) }), true);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: { ...DESKTOP, hasTouch: true } })) {
  const tap = async (app, link, start, prepare) => {
    await app.open(link);
    await prepare?.();
    await doubleTap(app, start);
  };
  scenario(
    `on a ${name}, a double tap counts once where it should`,
    async (app) => {
      await app.page.addInitScript(steadyTaps);
      const openMenu = () => app.button("More").press("Enter");

      await tap(app, "start=1&goal=1&jumps=4-1", "Solve");
      await app.button("Pause").waitFor();

      await tap(app, "lesson=win", "Next");
      await app.page.getByRole("button", { name: "step 2 of" }).waitFor();

      await tap(app, "drawer=filter", "4 over 2");
      await app.page.waitForURL(/opening=4-1(&|$)/);

      await tap(app, "view=setup", "Load", () => app.goDeeper().then(() => app.page.getByLabel("Paste").fill("4-1 6-4")));
      await app.says("Read two jumps");

      const downloads = [];
      app.page.on("download", (download) => downloads.push(download));
      await tap(app, "view=solutions", "Download", openMenu);
      await until("the download", async () => downloads[0]?.path());

      await tap(app, "side=7&view=solutions", "Count");
      await app.says(/Counting|Solution 1/);
      assert.equal(downloads.length, 1);

      await tap(app, "start=1&goal=1&jumps=4-1,6-4", "Undo");
      await app.button("Hole 1, empty").waitFor();
    },
    device,
  );
}
