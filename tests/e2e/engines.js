// Starts the WebDriver servers of the engines that Playwright doesn't drive here.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "./support.js";

/**
 * @typedef {object} Engine
 * @property {string} name
 * @property {string} driver The command that `start` needs.
 * @property {(port: number) => Promise<{processes: import("node:child_process").ChildProcess[], capabilities: object}>} start
 */

/** WebKitGTK, Safari's engine, on a display of its own. @type {Engine} */
export const WEBKIT = {
  name: "WebKit",
  driver: "WebKitWebDriver",
  async start(port) {
    const { display, env } = await startDisplay();
    return { processes: [spawn(this.driver, [`--port=${port}`], { env, stdio: "ignore" }), display], capabilities: {} };
  },
};

/** @type {Engine} */
export const FIREFOX = {
  name: "Firefox",
  driver: "geckodriver",
  async start(port) {
    const profile = folderWithNarrowTheme("chrome/userChrome.css", ":root { min-width: 0 !important; }");
    const options = { args: ["-headless", "-profile", profile], prefs: { "toolkit.legacyUserProfileCustomizations.stylesheets": true } };
    return { processes: [spawn(this.driver, [`--port=${port}`], { stdio: "ignore" })], capabilities: { "moz:firefoxOptions": options } };
  },
};

/** An X server, and the environment for a GTK program on it. */
export async function startDisplay() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1400x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const home = folderWithNarrowTheme(".config/gtk-3.0/gtk.css", "* { margin: 0; padding: 0; min-width: 0; }");
  return { display, env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${parseInt(number)}` } };
}

/** The reason to skip a test that needs this command, if it is missing. @param {string} command */
export function lacks(command) {
  return spawnSync("sh", ["-c", `command -v ${command}`]).status !== 0 && `${command} is not on PATH`;
}

/** Without it, a browser's toolbar won't shrink to a phone's width. @param {string} path @param {string} css */
function folderWithNarrowTheme(path, css) {
  const folder = scratch();
  mkdirSync(join(folder, dirname(path)), { recursive: true });
  writeFileSync(join(folder, path), css);
  return folder;
}
