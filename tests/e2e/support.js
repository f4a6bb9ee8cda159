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
