// Prints what the benchmark in the given directory logs in Chromium.

import { launch, serve } from "./site.js";

const [site, browser] = [await serve(process.argv[2]), await launch()];
const page = await browser.newPage();
page.on("console", (message) => message.type() === "log" && console.log(message.text()));
await page.goto(site.url);
console.log(`Chromium ${browser.version()}`);
await page.evaluate("wasm_bindgen().then(() => {})");
await browser.close();
site.close();
