import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["static/**"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...globals.serviceworker, RELEASE: "readonly", wasm_bindgen: "readonly" },
    },
  },
  // These two also run in browsers that are too old for the app.
  { files: ["static/early.js", "static/root/boot.js"], languageOptions: { ecmaVersion: 2017 } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
