// The large boards, whose work is done in workers.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { PHONE } from "./site.js";

scenario("the classic board needs no worker, and side 6 browses billions in one", async (app) => {
  await app.open();
  await app.click("Hint", "Solve", "Solutions", "Next solution");
  assert.equal(app.page.workers().length, 0);

  await app.open("side=6&goal=any&solution=43419942138");
  await app.page.getByRole("option", { name: /^43,419,942,138/, selected: true }).waitFor();
  await app.click("Next solution");
  await app.page.getByRole("option", { name: /^1 /, selected: true }).waitFor();
});

scenario("side 7 solves at once, cancels a count, and counts exactly", async (app) => {
  await app.open("side=7&goal=3&view=solutions");
  await app.click("Count", "Cancel", "Count", "Play", "Solve");
  await app.says("Jump 1 of 26");
  await app.click("Solutions");
  await app.goTo("22,789,743,014,998,171");
  await app.says("Solution 22,789,743,014,998,171");
  await app.page.getByText("22,789,743,014,998,172 solutions").waitFor();
  await app.isAt("side=7&start=2&goal=3&solution=22789743014998171");
});

for (const file of ["worker-start.js", "worker_bg.wasm"]) {
  scenario(
    `without ${file} there is a message, play goes on, and a later try works`,
    async (app) => {
      await app.page.context().route((url) => url.pathname.endsWith(file), (route) => route.abort());
      await app.open("side=6");
      await app.says("The solver stopped", "alert");
      await app.play("4-1");
      await app.page.context().unrouteAll();
      await app.click("Hint");
      await app.says("can still be reached");
    },
    { ...PHONE, serviceWorkers: "block" },
  );
}
