// The large boards, whose work is done in workers, and workers that fail.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";
import { until } from "./support.js";

const NO_SERVICE_WORKER = { ...PHONE, serviceWorkers: "block" };
const endingIn = (file) => (url) => url.pathname.endsWith(file);

scenario(
  "side 5 is played, solved and listed with no worker",
  async (app) => {
    await app.page.context().route(endingIn("worker-start.js"), (route) => route.abort());
    await app.open();
    await app.click("Hint", "Solve", "Solutions", "List");
    await app.goTo("6816");
    await app.selects("6,816");
  },
  NO_SERVICE_WORKER,
);

scenario(
  "side 6 browses billions",
  async (app) => {
    await app.open("side=6&goal=any&solution=43419942138");
    await app.selects("43,419,942,138");
    await app.page.getByText("too many for a map").waitFor();
    await app.page.getByRole("listbox").press("Home");
    await app.selects("1");
  },
  DESKTOP,
);

scenario(
  "on side 7, abandoned work holds nothing up, and the count is exact",
  async (app) => {
    await app.open("side=7&goal=3&view=solutions");
    await app.click("Count", "Cancel", "Explore");
    await app.page.getByRole("dialog").getByRole("progressbar").waitFor();
    await app.click("Play", "Hint");
    await app.says("can still win");

    await app.click("Solutions", "Close", "Count");
    await app.goTo("22,789,743,014,998,171");
    await app.selects("22,789,743,014,998,171");
    await app.page.getByText("22,789,743,014,998,172 solutions").waitFor();
    await app.isAt("side=7&start=2&goal=3&solution=22789743014998171");
  },
  DESKTOP,
);

for (const [fault, file, answer] of [
  ["is missing", "worker-start.js", (route) => route.abort()],
  ["is missing", "worker_bg.wasm", (route) => route.abort()],
  ["never arrives", "worker_bg.wasm", () => {}],
]) {
  scenario(
    `when ${file} ${fault} there is a message, the link is kept, and Try again works`,
    async (app) => {
      await app.page.clock.install();
      const asked = new Promise((resolve) => app.page.context().route(endingIn(file), (route) => resolve(answer(route))));
      await app.open("solution=5&family=1");
      await asked;
      if (fault === "never arrives") {
        // A phone that sleeps skips its timers, and that is no failure.
        await app.page.clock.fastForward("01:00");
        await app.drawn();
        assert.equal(await app.page.getByRole("alert").count(), 0);
        await until("the workers to be given up", () => app.page.clock.runFor("00:30").then(() => app.page.getByRole("alert").count()));
      }
      await app.says("The solver stopped", "alert");
      assert.match(app.page.url(), /solution=5/);

      await app.page.context().unrouteAll();
      await app.click("Try again");
      await app.page.getByText("360 of 6,816").waitFor();
    },
    NO_SERVICE_WORKER,
  );
}
