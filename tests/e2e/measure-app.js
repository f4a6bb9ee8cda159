// Prints how quickly the built app responds with the CPU slowed fourfold, and how its memory grows.

import { App } from "./app.js";
import { PHONE, launch, serve } from "./site.js";

const PROBLEMS = ["start=1", "start=4&goal=any", "pegs=111010111111111", "pegs=111110111101110"];
const ACTIONS = [
  ...["Hint", "Show counts", "Solve", "Pause", "Step forward", "My game", "Solutions", "Next solution"],
  ...["Random solution", "Filter", "\\d+ moves", "Families", "Family 1", "About", "Show all", "Shortest"],
  ...["Show all", "Download", "Set up", "Goal", "Edit pegs", "Hole 1,", "Empty hole", "Hole 4,", "Done"],
];

const [site, browser] = [await serve(), await launch()];

/** @param {string} link @param {number} slowdown */
async function open(link, slowdown) {
  const app = new App(await browser.newPage(PHONE), site);
  await app.page.addInitScript(instrument);
  await app.open(link);
  await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { app, page: app.page, devtools };
}

/** In the page: counts the questions out with a worker, and notes long tasks and the wasm memory. */
function instrument() {
  Object.assign(window, { waiting: 0, longTasks: [] });
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.waiting += 1;
      this.addEventListener("message", () => setTimeout(() => (window.waiting -= 1)));
    }
    postMessage(message) {
      window.waiting += 1;
      super.postMessage(message);
    }
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.memory = result.instance.exports.memory;
    return result;
  };
}

/** In the page: the milliseconds from a click to the next paint, and to the one with every answer. */
async function timeClick(button) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const began = performance.now();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await painted();
  const response = performance.now() - began;
  while (window.waiting > 0) await painted();
  return [response, performance.now() - began].map(Math.round);
}

async function responses(link) {
  const { app, page } = await open(link, 4);
  const times = [];
  for (const name of ACTIONS) {
    await page.waitForTimeout(150);
    times.push([name, ...(await app.button(name).evaluate(timeClick))]);
  }
  const slowest = (column) => times.toSorted((a, b) => b[column] - a[column]).slice(0, 3).map((row) => `${row[0]} ${row[column]}`);
  console.log(`${link}\n  ms to respond: ${slowest(1).join(", ")}\n  ms to finish:  ${slowest(2).join(", ")}`);
  await page.close();
}

async function longTasks() {
  const { app, page } = await open("", 4);
  const centres = [];
  for (const hole of [4, 1, 6, 4, 1, 6]) centres.push(await app.centre(hole));
  const solve = await app.button("Solve").boundingBox();
  const report = async (name, work) => {
    await page.evaluate(() => (window.longTasks = []));
    await work();
    console.log(`tasks over 50 ms, ${name}: [${await page.evaluate(() => window.longTasks)}]`);
  };
  // Raw input and plain waits, as Playwright's own queries would count as tasks.
  await report("playing", async () => {
    for (const { x, y } of centres) await page.touchscreen.tap(x, y).then(() => page.waitForTimeout(300));
  });
  await report("solving", () => page.touchscreen.tap(solve.x + 9, solve.y + 9).then(() => page.waitForTimeout(9_000)));
  await app.click("Solutions");
  await page.getByRole("listbox").hover();
  await report("scrolling", async () => {
    for (let turn = 0; turn < 120; turn += 1) await page.mouse.wheel(0, turn < 100 ? 150 : 9_000);
  });
  await page.close();
}

async function memory() {
  const { app, page, devtools } = await open("view=solutions", 1);
  const report = async (name) => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    console.log(`${name}: wasm ${wasm >> 10} KiB, JavaScript ${usedSize >> 10} KiB, ${nodes} nodes`);
  };
  const repeat = (selector, times) =>
    page.evaluate(
      async ([selector, times]) => {
        for (let turn = 0; turn < times; turn += 1) {
          const all = document.querySelectorAll(selector);
          all[turn % all.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
          await new Promise(requestAnimationFrame);
        }
      },
      [selector, times],
    );
  for (const times of [100, 1_000]) await repeat("[title^=Random]", times).then(() => report(`after ${times} more solutions`));
  await app.click("Set up");
  for (const times of [15, 105]) await repeat(".hole", times).then(() => report(`after ${times} more problems`));
  await page.close();
}

for (const link of PROBLEMS) await responses(link);
await longTasks();
await memory();
await browser.close();
site.close();
