// Starts the solver's worker. Unlike Trunk's own loader, it tells the page when that fails.

importScripts(`worker.js${location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
