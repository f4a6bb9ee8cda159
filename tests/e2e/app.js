// Drives the app as a player would, by its accessible names.

import { readFile } from "node:fs/promises";

/** The app takes two taps this close in time and place for a double tap. */
const DOUBLE_TAP = { ms: 350, px: 24 };

export class App {
  /** Uncaught errors, and requests that left the site. */
  faults = [];
  #lastClick;

  /**
   * @param {import("playwright-core").Page} page
   * @param {{url: string, directory: string}} site
   */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (/Content Security Policy|panicked/.test(message.text())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(site.url) && !request.url().startsWith("blob:")) this.faults.push(request.url());
    });
  }

  /** Loads the page afresh. @param {string} link */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + (link && `#${link}`));
    await this.page.getByRole("button", { name: "Play", exact: true }).waitFor();
  }

  /** Opens a tab that shares this one's storage and its list of faults. @param {string} link */
  async newTab(link = "") {
    const tab = new App(await this.page.context().newPage(), this.site);
    tab.faults = this.faults;
    await tab.open(link);
    return tab;
  }

  /** @param {string} start How the button's name begins. */
  button(start) {
    return this.page.getByRole("button", { name: new RegExp(`^${start}`) }).first();
  }

  /** @param {number | string} number */
  hole(number) {
    return this.button(`Hole ${number},`);
  }

  /** The middle of a hole, or of a button. @param {number | string} target */
  async centre(target) {
    const element = typeof target === "number" ? this.hole(target).locator("circle") : this.button(target);
    const { x, y, width, height } = await element.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Clicks each button in turn, never so fast as to make a double tap. @param {string[]} starts */
  async click(...starts) {
    for (const start of starts) {
      await this.button(start).scrollIntoViewIfNeeded();
      const [place, last] = [await this.centre(start), this.#lastClick];
      if (last && Math.hypot(place.x - last.x, place.y - last.y) < 2 * DOUBLE_TAP.px) {
        await this.page.waitForFunction((isOver) => performance.timeOrigin + performance.now() > isOver, last.time + DOUBLE_TAP.ms);
      }
      await this.button(start).click();
      this.#lastClick = { ...place, time: await this.page.evaluate(() => performance.timeOrigin + performance.now()) };
    }
  }

  /** @param {string} jumps Such as "4-1 6-4". */
  async play(jumps) {
    for (const number of jumps.split(/[ -]/)) await this.hole(number).click();
  }

  /** Draws a finger through these points. @param {{x: number, y: number}[]} points */
  async swipe(first, ...points) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of points) await touch("touchMove", point);
    await touch("touchEnd");
  }

  /** @param {string} number */
  async goTo(number) {
    await this.page.getByLabel("Go to solution").fill(number);
    await this.page.keyboard.press("Enter");
  }

  /** Solves the puzzle on the board from a list of its jumps, or else by hints. @param {string} [jumps] */
  async solve(jumps) {
    if (jumps) await this.play(jumps);
    const arrow = this.page.getByRole("button", { name: /arrow to/ });
    while (await this.drawn().then(() => this.page.locator(".movable").count())) {
      for (let press = 0; press < 3; press += 1) await this.button("Hint").press("Enter");
      await this.play((await arrow.getAttribute("aria-label")).match(/\d+/g).join("-"));
    }
    await this.says("Solved");
  }

  get map() {
    return this.page.getByRole("application", { name: /^Map/ });
  }

  /** In Set up on a phone, opens More settings. */
  async goDeeper() {
    await this.page.getByLabel("Paste").waitFor({ state: "attached" });
    if (!(await this.page.getByLabel("Paste").isVisible())) await this.click("More settings");
  }

  /** @param {string} text */
  async paste(text) {
    await this.goDeeper();
    await this.page.getByLabel("Paste").fill(text);
    await this.click("Load");
  }

  /** Chooses a file to check. @param {string | Buffer} contents */
  check(contents) {
    const file = { name: "output.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
    return this.page.getByLabel("Check a file").last().setInputFiles(file);
  }

  /** Clicks these buttons, and gives the text of the file that comes. @param {string[]} starts */
  async download(...starts) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(...starts)]);
    return readFile(await download.path(), "utf8");
  }

  /** Waits for these words. @param {string | RegExp} words @param {"status" | "alert" | "dialog"} role */
  says(words, role = "status") {
    return this.page.getByRole(role).filter({ hasText: words }).waitFor();
  }

  /** Waits for this solution's row to be the chosen one. @param {string} number */
  selects(number) {
    return this.page.getByRole("option", { name: new RegExp(`^${number} `), selected: true }).waitFor();
  }

  /** Waits for this fragment. @param {string} link */
  isAt(link) {
    return this.page.waitForURL(`${this.site.url}#${link}`);
  }

  /** Waits until no work is in hand, and its result is drawn. */
  async settle() {
    await this.page.waitForFunction(() => !document.querySelector("progress") && !document.querySelector(".status")?.textContent.trim().endsWith("…"));
    await this.page.waitForFunction(() => !document.querySelector(".shows-map.listed") || document.querySelector(".map-control, .alert"));
    await this.drawn();
  }

  /** Waits for a frame, and for any render that Yew has put off to a later task. */
  drawn() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await window.scheduler.postTask(() => {}, { priority: "background" });
    });
  }
}
