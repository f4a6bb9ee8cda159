// static/first-paint.html is a snapshot of the app's first screen, shown until the wasm arrives.
// To renew it from the built site: UPDATE=1 node --test tests/e2e/first-paint.test.js

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE, ROOT } from "./site.js";

const SNAPSHOT = join(ROOT, "static/first-paint.html");

/** In the page: the screen as a picture, without what is hidden or only names a control. */
function snapshot(root) {
  const copy = root.cloneNode(true);
  for (const hidden of copy.querySelectorAll(".card, .menu-items, .backdrop, .unseen, .focus")) hidden.remove();
  for (const element of copy.querySelectorAll("*")) {
    for (const name of ["role", "aria-label", "aria-hidden", "aria-pressed", "tabindex", "data-hole"]) element.removeAttribute(name);
  }
  const lines = copy.innerHTML.replace(/<(header|main|div|button|g [^>]*transform)/g, "\n$&");
  return `<!-- Written by tests/e2e/first-paint.test.js. -->\n<div inert aria-hidden="true">${lines}\n</div>\n`;
}

scenario("the snapshot is of today's first screen", async (app) => {
  await app.open();
  const screen = await app.page.locator("#app").evaluate(snapshot);
  if (process.env.UPDATE) writeFileSync(SNAPSHOT, screen);
  assert.equal(readFileSync(SNAPSHOT, "utf8"), screen, "Stale. The top of this test's file says how to renew it.");
});

function places({ page }) {
  const parts = page.locator("#app :is(h1, button, p, .wood, .peg, text)").filter({ visible: true });
  return parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  scenario(
    `on a ${name} the HTML alone shows the board, and nothing moves when the wasm arrives`,
    async (app) => {
      const requested = new Promise((resolve) => app.page.route("**/app-*.wasm", resolve));
      await app.page.goto(app.site.url);
      const before = await places(app);
      assert.equal(await app.page.getByRole("button").count(), 0, "the picture offers no controls");

      await (await requested).continue();
      await app.hole(1).waitFor();
      assert.deepEqual(await places(app), before);
    },
    { ...device, skip: Boolean(process.env.UPDATE) },
  );
}
