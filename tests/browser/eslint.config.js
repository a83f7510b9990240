import js from "@eslint/js";
import globals from "globals";
import { lackingProperties, rules } from "./lint/scripts.js";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...MARKUP] },
  },
  {
    files: ["src/**"],
    languageOptions: { ecmaVersion: 2021, globals: { PAGE_DATA: "readonly" } },
    rules: { ...rules, "no-restricted-properties": ["error", ...MARKUP, ...lackingProperties] },
  },
  { files: ["src/**/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { startDots: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
