import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["assets/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["assets/**/*.js"], ignores: ["assets/site/club.js"], languageOptions: { globals: { club: "readonly" } } },
  // Parts of these run in the browser.
  { files: ["tests/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, club: "readonly" } } },
];
