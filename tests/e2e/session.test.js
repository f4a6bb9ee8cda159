// What lasts beyond a moment: history, storage and the wake lock.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { DESKTOP } from "./site.js";
import { storeGames, until } from "./support.js";

scenario("a reload loses nothing, and Back moves between views and closes a drawer", async (app) => {
  await app.open();
  await app.play("4-1");
  await app.click("Solutions", "List");
  await app.goTo("4211");
  await app.click("Step forward");
  await app.page.waitForURL(/step=1/);
  await app.page.reload();
  await app.says("Solution 4,211 of 6,816. 3,408 solutions pass through here");

  await app.click("Explore");
  await app.says("First jump", "dialog");
  await app.page.goBack();
  await app.click("Explore", "Close", "Explore", "Close", "Explore", "Close");
  await app.isAt("start=1&goal=1&jumps=4-1&solution=4211&step=1&list=1");
  await app.page.goBack();
  await app.says("Solution 1 of");
  await app.page.goBack();
  await app.says("4 over 2 to 1");
  await app.page.evaluate(() => history.go(2));
  await app.says("Solution 4,211 of 6,816. 3,408 solutions pass through here");
});

scenario("a jump survives an instant reload, and a restarted game survives another", async (app) => {
  await app.open();
  await app.play("4-1 6-4");
  await app.page.reload();
  await app.says("6 over 5 to 4");
  await app.click("Restart");
  await app.page.reload();
  await app.click("Undo");
  await app.isAt("start=1&goal=1&jumps=4-1,6-4");
});

scenario("a tab that the browser discards comes back where it was being followed", async (app) => {
  await app.open();
  await app.click("Solve", "Follow along", "Step forward", "Step forward");
  await app.page.waitForURL(/step=2/);
  // A page that is frozen and then dropped hears of nothing more.
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  const revived = await app.newTab(new URL(app.page.url()).hash.slice(1));
  await app.page.close();
  await revived.says("Jump 3 of 13");
  await revived.page.locator(".big", { hasText: "Step forward" }).waitFor();
});

scenario("however fast Undo and Redo come, the address is written no faster than Safari allows", async (app) => {
  await app.open("jumps=4-1");
  const [writes, seconds] = await app.page.evaluate(async () => {
    const [replaceState, began] = [history.replaceState.bind(history), performance.now()];
    let writes = 0;
    history.replaceState = (...args) => replaceState(...args, (writes += 1));
    for (let press = 0; press < 151; press += 1) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "zy"[press % 2], ctrlKey: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [writes, (performance.now() - began) / 1_000];
  });
  assert.ok(writes < 100 * Math.ceil(seconds / 30), `${writes} writes`);
  await app.isAt("start=1&goal=1&jumps=4-1&step=0");
});

scenario("after many quick switches of view, the address keeps up with play", async (app) => {
  await app.page.clock.install();
  await app.open();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  for (let turn = 0; turn < 40; turn += 1) {
    for (const tab of ["Learn", "Play"]) await app.button(tab).dispatchEvent("click");
  }
  for (const hole of [4, 1]) await app.hole(hole).dispatchEvent("click");
  await app.page.clock.runFor(1_000);
  await app.isAt("start=1&goal=1&jumps=4-1");
});

scenario("a game that is played again after another tab has cleared storage is stored again", async (app) => {
  const [line, score] = ["4-1 13-4 10-8 7-9 6-13 1-6", () => app.page.evaluate(() => localStorage.getItem("peg-triangle.2.score.start=1&goal=1"))];
  await app.open();
  await app.play(line);
  await until("the result to be stored", score);
  const other = await app.newTab("view=learn");
  await other.page.evaluate(() => localStorage.clear());
  await until("storage to be cleared", async () => !(await score()));
  await app.click("Restart");
  await app.play(line);
  await until("the result to be stored again", score);
});

scenario(
  "the pace menu follows another tab, and Right steps after a choice",
  async (app) => {
    await app.open("solution=7&view=play");
    const other = await app.newTab("solution=7&view=play");
    const menu = (tab) => tab.page.getByLabel("Pace");
    for (const [from, to, pace] of [[app, other, "Fast"], [other, app, "Slow"], [app, other, "Fast"]]) {
      await menu(from).selectOption(pace);
      await until(`both to be ${pace}`, async () => (await menu(to).inputValue()) === pace);
    }
    await menu(app).press("ArrowRight");
    await app.page.waitForURL(/step=1/);
    assert.equal(await menu(app).inputValue(), "Fast");
  },
  DESKTOP,
);

scenario("a link that is followed in the open page sets the game aside", async (app) => {
  await app.open();
  await app.play("4-1");
  await app.page.evaluate(() => (location.hash = "start=4&goal=4"));
  await app.says("Your last game is kept");
  await app.click("My game");
  await app.isAt("start=1&goal=1&jumps=4-1");
});

scenario("two tabs share their settings, and keep each other's games", async (app) => {
  await app.open();
  const other = await app.newTab("start=4&goal=4&view=setup");
  await app.play("4-1 6-4");
  await other.click("More settings", "a1, a2");
  await app.button("Hole 5, empty, b3").waitFor();
  await other.click("Close", "Done");
  await other.play("1-4");
  await Promise.all([app.page.close(), other.page.close()]);

  const later = await app.newTab();
  await later.click("More", "Earlier games");
  await later.button("After two jumps").waitFor();
  await later.says("a1 over a2 to a3");
});

scenario("a result is merged with what storage holds, though no event has told of that", async (app) => {
  const key = "peg-triangle.2.score.start=1&goal=1";
  await app.open();
  await app.page.evaluate((key) => localStorage.setItem(key, "0"), key);
  await app.play("4-1 13-4 10-8 7-9 6-13 1-6");
  await app.says("Stuck with eight");
  assert.equal(await app.page.evaluate((key) => localStorage.getItem(key), key), "0");
});

scenario("Earlier games scrolls through 5,000, and draws only those in view", async (app) => {
  await app.open("view=solutions");
  await app.page.evaluate(storeGames, await app.download("More", "Download"));
  await app.open("drawer=earlier");
  await app.page.locator(".games").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await app.page.getByRole("button", { name: /1 January 2020$/ }).first().waitFor();
  assert.ok((await app.page.locator(".games button").count()) < 30);
});

scenario("Escape on the board drops Set up's draft", async (app) => {
  await app.open("jumps=4-1&view=setup");
  await app.hole(5).click();
  await app.button("Hole 5, empty").press("Escape");
  await app.isAt("start=1&goal=1&jumps=4-1");
});

scenario("text that was typed survives a look at another view", async (app) => {
  await app.open("view=setup");
  await app.goDeeper();
  await app.page.getByLabel("Paste").fill("4-1 6-");
  await app.click("Learn", "Play", "Set up");
  assert.equal(await app.page.getByLabel("Paste").inputValue(), "4-1 6-");
});

/** In the page: a wake lock that counts its holders. */
function wakeLockStandIn() {
  window.locks = 0;
  const request = async () => {
    if (window.needsTap) throw new DOMException("no user activation", "NotAllowedError");
    window.locks += 1;
    return { release: async () => (window.locks -= 1) };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

scenario(
  "the screen stays awake while a line is followed, and no longer",
  async (app) => {
    const holds = (count) => app.page.waitForFunction((count) => window.locks === count, count);
    await app.page.addInitScript(wakeLockStandIn);
    await app.open();
    await holds(0);
    await app.click("Solve", "Pause");
    await holds(1);
    await app.page.getByRole("slider").press("End");
    await holds(0);
    await app.click("Step back");
    await holds(1);
    await app.click("My game");
    await holds(0);
  },
  DESKTOP,
);

scenario("a wake lock that is refused on arrival is asked for again at a tap", async (app) => {
  await app.page.addInitScript(wakeLockStandIn);
  await app.page.addInitScript(() => {
    window.needsTap = true;
    addEventListener("pointerup", () => (window.needsTap = false), true);
  });
  await app.open("solution=7&step=2&view=play");
  await app.says("Jump 3");
  assert.equal(await app.page.evaluate(() => window.locks), 0);
  await app.button("Step forward").tap();
  await app.page.waitForFunction(() => window.locks === 1);
});
