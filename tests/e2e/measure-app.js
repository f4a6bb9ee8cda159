// Prints how quickly the built app responds with the CPU slowed fourfold, how long it takes to
// check a file, and how its memory grows. Arguments name the parts to run, which are at the foot.
// BASELINE names another build's folder, to set beside this one in `search`, `drag`, `openings`, `start` and `count`.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "./app.js";
import { DESKTOP, DIST, PHONE, launch, serve } from "./site.js";
import { exposeMemory, scratch, storeGames } from "./support.js";

/** A fast machine needs more than 4, or both builds draw all 60 frames a second. */
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const RUNS = 3;
const FRAME_RUNS = 5;
const LOAD_RUNS = 61;
const PROBLEMS = ["start=1&goal=1", "start=4&goal=any", "pegs=111110111101110"];
/** Buttons by how their names begin, or by selector: two kinds of hole, and a filter by moves. */
const TOUR = [
  ...[".movable", ".landing", "Undo", "Redo", "Restart", "Hint", "More", "Show ways", "Review", "Close"],
  ...["Earlier games", "Close", "Solve", "Pause", "Step forward", "Step back", "Practise", "Peek", "Back to practice", "My game"],
  ...["Solutions", "List", "Map", "Explore", "Family 1", ".bars [aria-pressed]:not([aria-disabled])", "Shortest", "Close", "Clear filter", "Download"],
  ...["Set up", "Move the flag", "Ways to win", "Edit pegs", "Hole 1,", "Edit pegs", "Hole 4,", "a1", "Done", "Learn", "The rules", "Next"],
  ...["Puzzles", "Earlier days", "Previous month", "Next puzzle:\\seasy", "Next puzzle:\\smedium", "Next puzzle:\\shard"],
  ...["Win in 9", "Hint", "Solve"],
];

const sites = await Promise.all([DIST, process.env.BASELINE].filter(Boolean).map((directory) => serve(directory)));
const [[site], browser] = [sites, await launch()];
const median = (numbers) => Math.round(numbers.toSorted((a, b) => a - b)[numbers.length >> 1]);

/** @param {string} link @param {number} slowdown @param {object} device @param {object} host */
async function open(link, slowdown, device = PHONE, host = site) {
  const app = new App(await browser.newPage(device), host);
  await app.page.addInitScript(exposeMemory);
  await app.open(link);
  await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { app, page: app.page, devtools };
}

/**
 * In the page: the milliseconds from a click to the end of the frame that completes its screen.
 * That is the last change before a rest, with no work in hand. The card for printing isn't on screen.
 */
async function timeClick(name) {
  const REST_MS = 450;
  const isNamed = (button) => new RegExp(`^${name}`).test(button.ariaLabel ?? button.textContent);
  const target = name.startsWith(".") ? document.querySelector(name) : [...document.querySelectorAll("button, .hole")].find(isNamed);
  if (!target) throw new Error(`nothing is named ${name}`);
  const began = performance.now();
  let drawn = began;
  const observer = new MutationObserver(() => {
    // A change that isn't drawn yet is no rest, however long it was in coming.
    drawn = Infinity;
    requestAnimationFrame(() => setTimeout(() => (drawn = performance.now())));
  });
  observer.observe(document.querySelector("main"), { subtree: true, attributes: true, childList: true, characterData: true });
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const lacksMap = () => document.querySelector(".game-map, .shows-map.listed") && !document.querySelector(".map");
  const isBusy = () => lacksMap() || document.querySelector("progress") || document.querySelector(".status")?.textContent.trim().endsWith("…");
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (performance.now() - drawn < REST_MS || isBusy());
  observer.disconnect();
  return drawn - began;
}

async function responses(link) {
  const times = TOUR.map(() => []);
  for (let run = 0; run < RUNS; run += 1) {
    const { app, page } = await open(link, SLOWDOWN);
    for (const [index, name] of TOUR.entries()) {
      await app.settle();
      await page.waitForTimeout(200);
      times[index].push(await page.evaluate(timeClick, name));
    }
    await page.close();
  }
  const medians = TOUR.map((name, index) => [name, median(times[index])]);
  const list = (rows) => rows.map((row) => row.join(" ")).join(", ");
  console.log(`${link}: ms to respond, median of ${TOUR.length} actions ${median(medians.map(([, ms]) => ms))}`);
  console.log(`  slowest: ${list(medians.toSorted((a, b) => b[1] - a[1]).slice(0, 10))}`);
  console.log(`  ${list(medians.filter(([name]) => ["Solutions", "Puzzles", "Set up", "Download"].includes(name)))}`);
}

/** Takes turns with the build in BASELINE, if there is one. @param {(site: object) => Promise<number[]>} measure */
async function sideBySide(name, runs, measure) {
  const results = sites.map(() => []);
  for (let run = 0; run < runs; run += 1) {
    for (const [index, site] of sites.entries()) results[index].push(await measure(site));
  }
  const [now, before] = results.map((rows) => rows[0].map((_, column) => median(rows.map((row) => row[column]))));
  console.log(`${name}: ${now.join(", ")}${before ? `; baseline ${before.join(", ")}; ratio ${(now[0] / before[0]).toFixed(2)}` : ""}`);
}

/** Each is a name, a link, the clicks that lead up to it, and the click that is timed. */
const FIRST_OPENINGS = [
  ["Solutions", "", [], "Solutions"],
  ["a lost game's map", "jumps=4-1,13-4,10-8,7-9,6-13", ["Hole 1,"], "Hole 6,"],
  ["Puzzles", "", [], "Puzzles"],
  ["Set up", "", [], "Set up"],
];

async function openings() {
  for (const [what, link, before, name] of FIRST_OPENINGS) {
    await sideBySide(`${what}, ms`, 3 * RUNS, async (site) => {
      const { app, page } = await open(link, SLOWDOWN, PHONE, site);
      await app.click(...before);
      await page.waitForTimeout(1_500);
      return page.evaluate(timeClick, name).then((ms) => page.close().then(() => [ms]));
    });
  }
}

async function start() {
  await sideBySide("the first screen, ms", 5 * RUNS, async (site) => {
    const { page } = await open("", SLOWDOWN, PHONE, site);
    await page.addInitScript(watchFirstScreen);
    await page.goto("about:blank");
    await page.goto(site.url);
    await page.waitForTimeout(1_500);
    return page.evaluate(() => window.shown).then((ms) => page.close().then(() => [ms]));
  });
}

async function count() {
  await sideBySide("side 7 from hole 2 to anywhere, ms and MiB", 3 * RUNS, async (site) => {
    const { page } = await open("side=7&start=2&goal=any&view=solutions", 1, PHONE, site);
    await page.waitForTimeout(1_000);
    const ms = await page.evaluate(timeCount);
    const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")));
    await page.close();
    return [ms, Math.max(...sizes) >> 20];
  });
}

/** In the page: the milliseconds from a click on Count to a total in the trillions. */
async function timeCount() {
  const began = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith("Count")).click();
  await new Promise((resolve) => {
    new MutationObserver(() => /\d(,\d{3}){4}/.test(document.querySelector("main").textContent) && resolve()).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return performance.now() - began;
}

/** In the page, while the finger that is down moves in each frame: the frames a second, and those in which the bead moved. */
async function timeDrag(map) {
  const { x, y, width, height } = map.getBoundingClientRect();
  const [frames, began, bead] = [150, performance.now(), map.querySelector(".bead")];
  let [moves, last] = [0, ""];
  for (let frame = 0; frame < frames; frame += 1) {
    const place = { clientX: x + width * (0.5 + 0.35 * Math.sin(frame / 7)), clientY: y + height * (0.5 + 0.2 * Math.cos(frame / 11)) };
    map.dispatchEvent(new PointerEvent("pointermove", { ...place, pointerId: window.finger, isPrimary: true, buttons: 1, bubbles: true }));
    await new Promise(requestAnimationFrame);
    moves += bead.getAttribute("style") !== last;
    last = bead.getAttribute("style");
  }
  return [frames, moves].map((count) => (1_000 * count) / (performance.now() - began));
}

async function drag(name, device, filter) {
  await sideBySide(`the first drag over the map on a ${name}${filter}, frames and moves a second`, FRAME_RUNS, async (site) => {
    const { app, page } = await open(`view=solutions${filter}`, SLOWDOWN, device, site);
    await app.map.hover();
    await page.waitForTimeout(1_500);
    await page.evaluate(() => addEventListener("pointerdown", (event) => (window.finger = event.pointerId)));
    await page.mouse.down();
    return app.map.evaluate(timeDrag).then((rates) => page.close().then(() => rates));
  });
}

/** In the page: the milliseconds from choosing a file to the verdict, and the verdict. */
function watchCheck() {
  window.checked = new Promise((resolve) => {
    let began;
    addEventListener("change", () => (began = performance.now()), true);
    new MutationObserver(() => {
      const verdict = document.querySelector("[role=dialog] :is(.verdict > :nth-child(2), [role=alert])");
      if (verdict) resolve([performance.now() - began, verdict.textContent]);
    }).observe(document.body, { subtree: true, childList: true });
  });
}

async function files() {
  const { app } = await open("view=solutions", 1);
  const classic = (await app.download("More", "Download")).trimEnd().split("\n");
  await app.page.close();
  const path = join(scratch(), "output.txt");
  // The last is at both limits: 250,000 solutions, in just under 64 MB.
  for (const [count, width] of [[6_816, 0], [68_160, 0], [250_000, 0], [250_000, 254]]) {
    const text = Array.from({ length: count }, (_, index) => `${classic[index % classic.length].padEnd(width)}\n`).join("");
    writeFileSync(path, text);
    const results = [];
    for (let run = 0; run < RUNS; run += 1) {
      const { page } = await open("view=solutions", 1);
      await page.evaluate(watchCheck);
      await page.getByLabel("Check a file").setInputFiles(path);
      results.push(await page.evaluate(() => window.checked));
      await page.close();
    }
    console.log(`${count} lines, ${(text.length / 1e6).toFixed(1)} MB: ${median(results.map(([ms]) => ms))} ms, “${results[0][1]}”`);
  }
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
  const repeat = (targets, times) =>
    targets.evaluateAll(async (all, times) => {
      for (let turn = 0; turn < times; turn += 1) {
        all[turn % all.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    }, times);
  await app.click("List");
  for (const times of [100, 1_000]) await repeat(page.getByRole("option"), times).then(() => report(`after ${times} more solutions`));
  await app.click("Set up");
  for (const times of [15, 105]) await repeat(page.locator(".hole"), times).then(() => report(`after ${times} more problems`));
  await page.close();
}

/** In the page, before it loads: notes when the first screen has been drawn. */
function watchFirstScreen() {
  window.shown = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector("[data-hole]") && resolve(performance.now())).observe(document, { subtree: true, childList: true });
  });
}

/** In the page: frames a second, while the list scrolls by half a row in each. */
async function timeScroll(list) {
  const [frames, began] = [150, performance.now()];
  for (let frame = 0; frame < frames; frame += 1) await new Promise(requestAnimationFrame).then(() => list.scrollBy(0, 44));
  return (1_000 * frames) / (performance.now() - began);
}

async function record() {
  const [empty, full] = [await open("view=solutions", SLOWDOWN), await open("view=solutions", SLOWDOWN)];
  await full.page.evaluate(storeGames, await full.app.download("More", "Download"));
  for (const { page } of [empty, full]) await page.addInitScript(watchFirstScreen);
  // The last link begins 3,408 of the games, and stands for the newest of them.
  for (const link of ["", "start=1&goal=1", "view=puzzles", "puzzle=2026-12-20", "jumps=4-1"]) {
    const times = [[], []];
    for (let run = 0; run < LOAD_RUNS; run += 1) {
      for (const [index, { page }] of [empty, full].entries()) {
        await page.goto("about:blank");
        await page.goto(`${site.url}#${link}`);
        // Asking sooner would take the page's time.
        await page.waitForTimeout(900);
        times[index].push(await page.evaluate(() => window.shown));
      }
    }
    console.log(`first screen at #${link}: ${median(times[0])} ms with no games, ${median(times[1])} with 5,000`);
  }
  await full.app.open("drawer=earlier");
  console.log(`Earlier games scrolls at ${Math.round(await full.page.locator(".games").evaluate(timeScroll))} frames a second`);
  for (const { page } of [empty, full]) await page.close();
}

/** In the page: frames in which the search has moved on, each second, over the first five. */
async function timeRun(thread) {
  let [frames, last] = [0, ""];
  for (const end = performance.now() + 5_000; performance.now() < end; await new Promise(requestAnimationFrame)) {
    frames += thread.getAttribute("d") !== last;
    last = thread.getAttribute("d");
  }
  return frames / 5;
}

async function search(name, device) {
  await sideBySide(`the search on a ${name}, frames a second`, FRAME_RUNS, async (site) => {
    const { app, page } = await open("lesson=search&page=2", SLOWDOWN, device, site);
    await app.says("backtracking");
    await page.getByLabel("Speed").press("End");
    await app.click("Run");
    return page.locator(".thread").evaluate(timeRun).then((rate) => page.close().then(() => [rate]));
  });
}

const PARTS = {
  search: () => search("phone", PHONE).then(() => search("desktop", DESKTOP)),
  responses: async () => {
    for (const link of PROBLEMS) await responses(link);
  },
  drag: async () => {
    for (const filter of ["", "&opening=4-1", "&moves=11"]) await drag("phone", PHONE, filter).then(() => drag("desktop", DESKTOP, filter));
  },
  openings,
  start,
  count,
  record,
  files,
  memory,
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
for (const { close } of sites) close();
