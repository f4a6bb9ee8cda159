// What the oldest browsers are sent, and what the page says when the app can't start or go on.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scenario } from "./scenario.js";
import { DIST, NOT_FOUND, PHONE } from "./site.js";
import { breakRendering, until } from "./support.js";

// As LLVM names them. Two are parts of others: bulk-memory-opt and call-indirect-overlong.
const WASM_FEATURES_OF_SAFARI_16_4 = [
  ...["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "multivalue", "mutable-globals"],
  ...["nontrapping-fptoint", "reference-types", "sign-ext", "simd128"],
];

test("the wasm uses only what Safari 16.4 has", () => {
  for (const name of readdirSync(DIST).filter((name) => name.endsWith(".wasm"))) {
    const module = new WebAssembly.Module(readFileSync(join(DIST, name)));
    const [section] = WebAssembly.Module.customSections(module, "target_features");
    const features = new TextDecoder().decode(section).match(/[a-z][a-z\d-]+/g);
    assert.deepEqual(features.filter((feature) => !WASM_FEATURES_OF_SAFARI_16_4.includes(feature)), [], name);
  }
});

for (const [feature, remove] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  CompressionStream: () => delete window.CompressionStream,
  ":has": () => (CSS.supports = (condition) => !condition.includes(":has")),
  dvh: () => (CSS.supports = (condition) => !condition.includes("dvh")),
})) {
  scenario(`a browser without ${feature} is told which browsers work`, async (app) => {
    await app.page.addInitScript(remove);
    await app.page.goto(app.site.url);
    await app.says("Safari 16.4", "alert");
    assert.doesNotMatch(await app.page.getByRole("alert").first().innerText(), /connection/);
  });
}

for (const file of [/boot\.js/, /app-.*\.js/, /app-.*\.wasm/]) {
  scenario(
    `the page says so when ${file} doesn't arrive`,
    async (app) => {
      await app.page.goto(app.site.url);
      await app.says("Check your connection", "alert");
    },
    { ...PHONE, host: { quirk: (path, plainly) => (file.test(path) ? NOT_FOUND : plainly(path)) } },
  );
}

scenario("the app starts where service workers are refused", async (app) => {
  await app.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open("jumps=4-1");
  await app.button("Hole 4, empty").waitFor();
});

/** Waits for the message, and takes the crash off the list of faults. @param {import("./app.js").App} app */
async function reloadAfterCrash(app) {
  await app.says("Your game is kept", "alert");
  await Promise.all([app.page.waitForEvent("load"), app.button("Reload").click()]);
  app.faults.length = 0;
}

scenario("a panic during play says so, and Reload brings the game back", async (app) => {
  await app.open();
  await app.play("4-1");
  await app.isAt("start=1&goal=1&jumps=4-1");
  await app.page.evaluate(breakRendering);
  await app.hole(6).click();
  await reloadAfterCrash(app);
  await app.button("Hole 4, empty").waitFor();
  await app.play("6-4");
  await app.isAt("start=1&goal=1&jumps=4-1,6-4");
});

/** In the page: throws an ordinary error through the wasm's `main`, which looks for its root. */
function hideRoot() {
  const find = document.getElementById.bind(document);
  document.getElementById = (id) => (id === "app" ? document.querySelector("not a selector!") : find(id));
}

for (const [crash, cause] of Object.entries({ "a panic in the first render": breakRendering, "an error in main": hideRoot })) {
  scenario(`${crash} says so, and offers Reload`, async (app) => {
    await app.page.addInitScript(`if (!sessionStorage.crashed) (${cause})(); sessionStorage.crashed = true;`);
    await app.page.goto(`${app.site.url}#jumps=4-1`);
    await reloadAfterCrash(app);
    await app.button("Hole 4, empty").waitFor();
  });
}

scenario("an error in a script that isn't the app's is no crash", async (app) => {
  await app.open();
  await app.page.evaluate(() => reportError(new Error("from an extension")));
  await until("the error", async () => app.faults.pop());
  assert.equal(await app.button("Reload").count(), 0);
});
