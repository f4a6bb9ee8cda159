// Drives the app as a player would, by its accessible names.

export class App {
  /** Uncaught errors, and requests that left the site. */
  faults = [];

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
    await this.hole(1).waitFor();
  }

  /** @param {string} start How the button's name begins. */
  button(start) {
    return this.page.getByRole("button", { name: new RegExp(`^${start}`) }).first();
  }

  /** @param {number | string} number */
  hole(number) {
    return this.button(`Hole ${number},`);
  }

  /** @param {string[]} starts */
  async click(...starts) {
    for (const start of starts) {
      // A new row ignores clicks at first, and Playwright scrolls the page when it tries again.
      await this.page.waitForFunction(() => !document.querySelector(".buttons")?.getAnimations().length);
      await this.button(start).click();
    }
  }

  /** The tag that has the focus once a render is done. Yew ends a slow one in a later task. */
  async focusedTag() {
    await this.page.evaluate(() => window.scheduler.postTask(() => {}, { priority: "background" }));
    return this.page.evaluate(() => document.activeElement.tagName);
  }

  /** @param {string} jumps Such as "4-1 6-4". */
  async play(jumps) {
    for (const number of jumps.split(/[ -]/)) await this.hole(number).click();
  }

  /** @param {string} number */
  async goTo(number) {
    await this.page.getByLabel("Go to solution").fill(number);
    await this.page.keyboard.press("Enter");
  }

  /** @param {number} number */
  async centre(number) {
    const { x, y, width, height } = await this.hole(number).locator("circle").boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Waits for these words. @param {string} words @param {"status" | "alert"} role */
  says(words, role = "status") {
    return this.page.getByRole(role).filter({ hasText: words }).waitFor();
  }

  /** Waits for this fragment. @param {string} link */
  isAt(link) {
    return this.page.waitForURL(`${this.site.url}#${link}`);
  }
}
