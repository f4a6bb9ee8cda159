// Starts the app, then has the service worker keep a copy for offline use.

// A new release that takes over mid-visit must not serve its files to the old page. The address
// holds the whole state, so the reload loses nothing.
let controlled = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = true;
});

start(document.currentScript.dataset.wasm);

/** @param {string} wasm */
async function start(wasm) {
  try {
    await wasm_bindgen({ module_or_path: wasm });
  } catch {
    const message = document.getElementById("loading");
    message.role = "alert";
    message.textContent = "The game couldn’t be loaded. Check your connection and reload the page.";
  }
  // Without a service worker the app still runs, only not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
