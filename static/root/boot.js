// Starts the app, then has the service worker keep a copy for offline use. The syntax is that of
// 2017, so that a browser too old for the app can still run this and say so.

const UNSUPPORTED =
  "This browser lacks something that the game needs. It works in Safari 16, Chrome 108, Firefox 121 " +
  "or later, with WebAssembly allowed (Lockdown Mode blocks it).";

const { wasm } = document.currentScript.dataset;
// Without a service worker the app still runs, only not offline.
start().then(() => keepOffline().catch(() => {}));

async function start() {
  const trouble = document.getElementById("trouble");
  if (isSupported()) {
    try {
      await wasm_bindgen({ module_or_path: wasm });
      performance.mark("app started");
      return;
    } catch (error) {
      console.error(error);
    }
  } else {
    trouble.textContent = UNSUPPORTED;
  }
  trouble.hidden = false;
}

/** Every browser with the last three has the rest of what the page and its wasm use. */
function isSupported() {
  return (
    "WebAssembly" in window &&
    "inert" in HTMLElement.prototype &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh")
  );
}

/** Also tells the newest service worker which release this tab runs. */
async function keepOffline() {
  const { waiting, active } = await navigator.serviceWorker.register("service-worker.js");
  if (active) (waiting || active).postMessage(wasm);
}
