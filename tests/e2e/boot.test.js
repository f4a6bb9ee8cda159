// What the oldest browsers are sent, and what the page says when the app can't start.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scenario } from "./scenario.js";
import { DIST, NOT_FOUND, PHONE, ROOT } from "./site.js";

// As LLVM names them. Two are parts of others: bulk-memory-opt and call-indirect-overlong.
const WASM_FEATURES_OF_SAFARI_16 = [
  ...["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "multivalue", "mutable-globals"],
  ...["nontrapping-fptoint", "reference-types", "sign-ext"],
];

test("the wasm uses only what Safari 16.0 has", () => {
  for (const name of readdirSync(DIST).filter((name) => name.endsWith(".wasm"))) {
    const module = new WebAssembly.Module(readFileSync(join(DIST, name)));
    const [section] = WebAssembly.Module.customSections(module, "target_features");
    const features = new TextDecoder().decode(section).match(/[a-z][a-z\d-]+/g);
    assert.deepEqual(features.filter((feature) => !WASM_FEATURES_OF_SAFARI_16.includes(feature)), [], name);
  }
});

test("the stylesheets reach the page as they were written", () => {
  const page = readFileSync(join(DIST, "index.html"), "utf8");
  for (const path of readFileSync(join(ROOT, "index.html"), "utf8").match(/static\/[^"]+\.css/g)) {
    assert.ok(page.includes(readFileSync(join(ROOT, path), "utf8")), path);
  }
});

for (const [feature, remove] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  inert: () => delete HTMLElement.prototype.inert,
  ":has": () => (CSS.supports = (condition) => !condition.includes(":has")),
  dvh: () => (CSS.supports = (condition) => !condition.includes("dvh")),
})) {
  scenario(`a browser without ${feature} is told which browsers work`, async (app) => {
    await app.page.addInitScript(remove);
    await app.page.goto(app.site.url);
    await app.says("Safari 16", "alert");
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
