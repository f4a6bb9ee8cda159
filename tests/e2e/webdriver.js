// Drives a browser through WebDriver, by the page's accessible names.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { PHONE } from "./site.js";
import { until } from "./support.js";

export class Browser {
  #engine;
  #url;
  #processes = [];

  /** @param {import("./engines.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** Opens a window of a phone's size. */
  async start() {
    const port = await freePort();
    const { processes, capabilities } = await this.#engine.start(port);
    this.#processes = processes;

    this.#url = `http://127.0.0.1:${port}`;
    await until("the driver to start", () => this.#send("GET", "/status"));
    const { sessionId } = await this.#send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    this.#url += `/session/${sessionId}`;

    const { width, height } = PHONE.viewport;
    const frame = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#send("POST", "/window/rect", { width: width + frame[0], height: height + frame[1] });
    await this.waitFor("a phone's size", (width, height) => innerWidth === width && innerHeight === height, width, height);
  }

  async stop() {
    await this.#send("DELETE", "").catch(() => {});
    for (const child of this.#processes) child.kill();
  }

  /** Loads the page afresh, and waits for the app. @param {string} url */
  async open(url) {
    await this.#send("POST", "/url", { url: "about:blank" });
    await this.#send("POST", "/url", { url });
    await this.waitFor("the app to start", () => performance.getEntriesByName("app started").length);
  }

  /** Runs a function in the page. */
  evaluate(script, ...args) {
    return this.#send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Runs a function in the page until it gives something. */
  waitFor(what, script, ...args) {
    return until(what, () => this.evaluate(script, ...args));
  }

  /** Waits for a few frames, as Yew may spread a render over several tasks. */
  drawn() {
    return this.evaluate(async () => {
      for (let frame = 0; frame < 3; frame += 1) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
  }

  /** Waits for these words. @param {string} words @param {string} selector */
  shows(words, selector = "body") {
    const isShown = (words, selector) => [...document.querySelectorAll(selector)].some((element) => element.innerText.includes(words));
    return this.waitFor(`“${words}”`, isShown, words, selector);
  }

  /** Waits for a button, and gives its centre. @param {string} start How its name begins. */
  button(start) {
    return this.waitFor(`the button “${start}”`, centreOfButton, start);
  }

  /** @param {string[]} starts */
  async click(...starts) {
    for (const start of starts) {
      const actions = [
        { type: "pointerMove", ...(await this.button(start)) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.#send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  /** @param {string} jumps Such as "4-1 6-4". */
  play(jumps) {
    return this.click(...jumps.split(/[ -]/).map((number) => `Hole ${number},`));
  }

  /** The page as a PDF. @param {object} options */
  async print(options) {
    return Buffer.from(await this.#send("POST", "/print", options), "base64");
  }

  /** Saves a picture in the folder that SCREENSHOTS names, if it names one. @param {string} name */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await this.waitFor("animations to end", () =>
      document.getAnimations().every(({ playState, effect }) => playState !== "running" || effect.getComputedTiming().endTime === Infinity),
    );
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${this.#engine.name.toLowerCase()}-${name}.png`), await this.#send("GET", "/screenshot"), "base64");
  }

  async #send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.#url + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
}

/** In the page: scrolls to the first such button that can be pressed. */
function centreOfButton(start) {
  const button = [...document.querySelectorAll("button:enabled, [role=button]")].find(
    (button) =>
      (button.getAttribute("aria-label") ?? button.textContent).trim().startsWith(start) &&
      button.getClientRects().length > 0 &&
      !button.closest("[inert], [aria-disabled=true]"),
  );
  if (!button) return null;
  button.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
