// Temporary folders, a way to make the app panic, and waiting for what Playwright can't wait for.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** A folder that lasts as long as the tests. */
export function scratch() {
  const directory = mkdtempSync(join(tmpdir(), "peg-triangle-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** In the page: makes Yew panic when it next sets an attribute. */
export function breakRendering() {
  Element.prototype.setAttribute = () => {
    throw new DOMException("refused");
  };
}

/** Tries until `attempt` gives something. @param {string} what @param {() => Promise<any>} attempt */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** In the page, before it loads: keeps the wasm's memory in `window.memory`. */
export function exposeMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.memory = result.instance.exports.memory;
    return result;
  };
}

/** In the page: stores 5,000 of the classic wins, three a day from 2020 on. @param {string} download */
export function storeGames(download) {
  for (const [serial, jumps] of download.split("\n").slice(0, 5_000).entries()) {
    const date = new Date(Date.UTC(2020, 0, 1 + serial / 3)).toISOString().slice(0, 10);
    localStorage.setItem(`peg-triangle.2.game.${serial}.7`, `start=1&goal=1&jumps=${jumps.replaceAll(" ", ",")}&help=none&date=${date}`);
  }
}
