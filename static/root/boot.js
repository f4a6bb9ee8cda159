// Starts the app, says when it can't run, and keeps a copy for offline use. The syntax is that of
// 2017, so that a browser too old for the app can still run this and say so.

const UNSUPPORTED =
  "This browser lacks something that the game needs. It works in Safari 16.4, Chrome 108, Firefox 121 " +
  "or later, with WebAssembly allowed (Lockdown Mode blocks it).";
/** A screen reader announces a status only if it has found the region before its words come. */
const REGION_FIRST_MS = 500;

const { wasm } = document.currentScript.dataset;
const ignore = () => {};
// Without a service worker the app still runs, only not offline.
start().then(() => keepOffline().catch(ignore));

async function start() {
  if (!isSupported()) return show("trouble", UNSUPPORTED);
  addEventListener("error", (event) => reportCrash(event.error));
  addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
  try {
    await wasm_bindgen({ module_or_path: wasm });
    performance.mark("app started");
  } catch (error) {
    console.error(error);
    reportCrash(error);
    document.getElementById("trouble").hidden = false;
  }
}

/** The last three mark the oldest Safari, Firefox and Chrome that have all that the app uses. */
function isSupported() {
  return (
    "WebAssembly" in window &&
    "CompressionStream" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh")
  );
}

/** A panic ends in a trap. Any other error that passes through the wasm breaks it too. @param {?Error} error */
function reportCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error && error.stack)) {
    show("trouble", "Something went wrong. Your game is kept.", reloadButton());
  }
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  serviceWorker.oncontrollerchange = () => offerUpdate().catch(ignore);
  const registration = await serviceWorker.register("service-worker.js");
  // An installed app may stay open for weeks, and the browser looks for a release only on a load.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(ignore));
  // The service worker must know which release this tab runs, to drop the others.
  if (registration.active) registration.active.postMessage(wasm);
  if (serviceWorker.controller) await offerUpdate();
}

/** Does so if the service worker now serves another release than this page's. */
async function offerUpdate() {
  const { release } = document.querySelector("[data-release]").dataset;
  const page = await fetch("index.html");
  if (!page.ok || (await page.text()).includes(release)) return;
  const notice = document.getElementById("update");
  const later = button("Later", () => Object.assign(notice, { hidden: true, textContent: "" }));
  notice.hidden = false;
  await new Promise((resolve) => setTimeout(resolve, REGION_FIRST_MS));
  show("update", "New version ready", reloadButton(), later);
}

/** @param {string} id @param {string} words @param {HTMLElement[]} buttons */
function show(id, words, ...buttons) {
  const notice = document.getElementById(id);
  notice.hidden = false;
  notice.textContent = words;
  notice.append(...buttons);
}

function reloadButton() {
  return button("Reload", () => location.reload());
}

/** @param {string} textContent @param {() => void} onclick */
function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { className: "button", textContent, onclick });
}
