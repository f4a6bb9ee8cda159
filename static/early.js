// Runs inline, before any file loads.

// Some hosts serve /pegs/ as /pegs, from where every relative address would miss the folder.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

// boot.js reports every failure but its own.
addEventListener(
  "error",
  (event) => {
    if (event.target === document.querySelector("[data-wasm]")) document.getElementById("trouble").hidden = false;
  },
  { capture: true },
);
