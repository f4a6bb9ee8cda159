// The card and the poster as PDFs, from each engine. SCREENSHOTS names a folder to keep them in.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { FIREFOX, lacks, startDisplay } from "./engines.js";
import { DESKTOP, PHONE, ROOT, launch, serve } from "./site.js";
import { scratch } from "./support.js";
import { Browser } from "./webdriver.js";

/** In centimetres. */
const [A4, LETTER] = [{ width: 21, height: 29.7 }, { width: 21.59, height: 27.94 }];
/** The window must make no difference. Firefox keeps a phone's for all of them. */
const SETTINGS = [
  { paper: A4, landscape: false, viewport: PHONE.viewport },
  { paper: LETTER, landscape: false, viewport: { width: 900, height: 1_350 } },
  { paper: A4, landscape: false, viewport: DESKTOP.viewport },
  { paper: A4, landscape: true, viewport: { width: 900, height: 1_350 } },
  { paper: LETTER, landscape: true, viewport: DESKTOP.viewport },
];
/** Each has a link, an element that shows when it is ready, and words with the times that they are printed. */
const SHEETS = {
  card: { link: "start=1", selector: ".card figure", words: { 15: 13, "13.": 1, "4-1": 1 } },
  "long-card": { link: "side=6&solution=9&view=play", selector: ".card figure:nth-of-type(19)", words: { 21: 19, "19.": 1 } },
  poster: { link: "solution=4211&moves=11&drawer=filter", selector: ".dimmed", words: { thread: 2, green: 1, "4,211": 1, "15-13": 1, Goal: 1 } },
};

const site = await serve();
after(site.close);

/** Each starts an engine, and gives a function that prints a page to a file. */
const PRINTERS = {
  async Chromium(t) {
    const browser = await launch();
    t.after(() => browser.close());
    return async ({ url, selector, viewport, paper, landscape, path }) => {
      const page = await browser.newPage({ viewport });
      await page.goto(url);
      await page.locator(selector).first().waitFor({ state: "attached" });
      await page.pdf({ path, landscape, width: `${paper.width}cm`, height: `${paper.height}cm`, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      await page.close();
    };
  },
  async Firefox(t) {
    const browser = new Browser(FIREFOX);
    t.after(() => browser.stop());
    await browser.start();
    return async ({ url, selector, paper, landscape, path }) => {
      await browser.open(url);
      await browser.waitFor(selector, (selector) => document.querySelector(selector) !== null, selector);
      writeFileSync(path, await browser.print({ page: paper, orientation: landscape ? "landscape" : "portrait" }));
    };
  },
  async WebKit(t) {
    const { display, env } = await startDisplay();
    t.after(() => display.kill());
    const script = join(ROOT, "tests/e2e/webkit-print.js");
    return (job) => promisify(execFile)("gjs", ["-m", script, JSON.stringify(job)], { env: { ...env, GTK_PRINT_BACKENDS: "file" }, timeout: 60_000 });
  },
};

/** The number of pages, and each word with its box. @param {string} path */
function read(path) {
  const text = execFileSync("pdftotext", ["-bbox", path, "-"], { encoding: "utf8" });
  const words = [...text.matchAll(/<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
  return { pages: text.match(/<page /g).length, words: words.map(([, ...parts]) => ({ box: parts.slice(0, 4).map(Number), text: parts[4] })) };
}

function overlap({ box: one }, { box: other }) {
  return [0, 1].every((axis) => Math.min(one[axis + 2], other[axis + 2]) - Math.max(one[axis], other[axis]) > 1);
}

for (const [engine, skip] of [["Chromium", false], ["Firefox", lacks(FIREFOX.driver)], ["WebKit", lacks("gjs")]]) {
  test(`in ${engine}, each sheet is one page with all its words, and none lies on another`, { skip }, async (t) => {
    const [print, folder] = [await PRINTERS[engine](t), process.env.SCREENSHOTS ?? scratch()];
    mkdirSync(folder, { recursive: true });
    for (const [sheet, { link, selector, words: expected }] of Object.entries(SHEETS)) {
      for (const [index, setting] of SETTINGS.entries()) {
        const path = join(folder, `${engine}-${sheet}-${index}.pdf`);
        await print({ ...setting, url: `${site.url}#${link}`, selector, path });
        const { pages, words } = read(path);
        assert.equal(pages, 1, path);
        const [lowest, points] = [Math.max(...words.map(({ box }) => box[3])), (72 / 2.54) * setting.paper[setting.landscape ? "width" : "height"]];
        assert.ok(lowest > 0.7 * points, `${path} fills its page`);
        const [first, second] = ["1.", "2."].map((caption) => words.find(({ text }) => text === caption)?.box[1]);
        assert.ok(sheet === "poster" || Math.abs(first - second) < 1, `${path} has its diagrams in rows`);
        for (const [word, times] of Object.entries(expected)) assert.equal(words.filter(({ text }) => text === word).length, times, `“${word}” in ${path}`);
        assert.deepEqual(words.filter((word) => words.some((other) => other !== word && overlap(word, other))), [], path);
      }
    }
  });
}
